; Sums of three are split only among much logic.
; RUN: %python -c 'print("define i32 @rounds(i32 %%x0, i32 %%a, i32 %%b) {"); \
; RUN:   [print(f"%%s{i} = lshr i32 %%x{i}, 3\n%%l{i} = xor i32 %%s{i}, %%x{i}\n%%p{i} = add i32 %%l{i}, %%a\n%%x{i + 1} = add i32 %%p{i}, %%b") \
; RUN:   for i in range(12)]; print("ret i32 %%x12 }")' | cat - %s > %t.ll
; RUN: oclc-opt ptx:sm_70 balance-pipes %t.ll | FileCheck %s

; CHECK-LABEL: @rounds
; CHECK: [[ONE:%.*]] = call i32 asm "min.u32
; CHECK-COUNT-8: mad.lo.u32{{.*}}(i32 %p{{[0-9]+}}, i32 [[ONE]], i32 %b)

define i32 @plain(i32 %a, i32 %b, i32 %c) {
  %two = add i32 %a, %b
  %three = add i32 %two, %c
  ret i32 %three
}
; CHECK-LABEL: @plain
; CHECK: %three = add i32 %two, %c
