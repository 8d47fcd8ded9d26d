; A scalar keeps its description, and a struct loses it.
; RUN: oclc-opt spirv simplify-debug-info %s -g | FileCheck %s --implicit-check-not='DICompositeType'

define void @f() !dbg !3 {
  %number = alloca i32
  %record = alloca { i32 }
  call void @llvm.dbg.declare(metadata i32* %number, metadata !5, metadata !DIExpression()), !dbg !9
  call void @llvm.dbg.declare(metadata { i32 }* %record, metadata !7, metadata !DIExpression()), !dbg !9
  ret void, !dbg !9
}
declare void @llvm.dbg.declare(metadata, metadata, metadata)
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocalVariable(name: "number", scope: !3, file: !1, line: 2, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DILocalVariable(name: "record", scope: !3, file: !1, line: 3, type: !8)
!8 = !DICompositeType(tag: DW_TAG_structure_type, name: "Record", size: 32, elements: !{})
!9 = !DILocation(line: 2, scope: !3)

; CHECK: !DILocalVariable(name: "number"
