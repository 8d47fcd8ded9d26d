; A source's text is an empty string.
; RUN: oclc-opt spirv repair-debug-operands %s -g | FileCheck %s

define spir_kernel void @k() !dbg !3 {
  ret void, !dbg !5
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_OpenCL, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "k.cl", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "k", file: !1, line: 1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DISubroutineType(types: !{null})
!5 = !DILocation(line: 2, scope: !3)

; CHECK: [[EMPTY:%[0-9]+]] = OpString ""
; CHECK: DebugSource %{{[0-9]+}} [[EMPTY]]{{$}}
