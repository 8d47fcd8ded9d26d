// The -cl-* options reach both the processor's mode and ROCm's functions.
// REQUIRES: rocm-device-libs

// RUN: oclc --target amd:gfx1030 %s -o %t.hsaco
// RUN: llvm-objdump -D --disassemble-symbols=root.kd %t.hsaco | FileCheck %s --check-prefix=KEEPS
// KEEPS: .amdhsa_float_denorm_mode_32 3
// RUN: oclc --target amd:gfx1030 -cl-denorms-are-zero %s -o %t.flush.hsaco
// RUN: llvm-objdump -D --disassemble-symbols=root.kd %t.flush.hsaco | FileCheck %s --check-prefix=FLUSHES
// RUN: oclc %s -o %t.spv && oclc --target amd:gfx803 %t.spv -o %t.old.hsaco
// RUN: llvm-objdump -D --disassemble-symbols=root.kd %t.old.hsaco | FileCheck %s --check-prefix=FLUSHES
// FLUSHES: .amdhsa_float_denorm_mode_32 0

// RUN: llvm-objdump --disassemble-symbols=root %t.hsaco | FileCheck %s --check-prefix=ROUGH
// ROUGH: v_sqrt_f32
// ROUGH-NOT: v_fma
// RUN: oclc --target amd:gfx1030 -cl-fp32-correctly-rounded-divide-sqrt %s -o %t.exact.hsaco
// RUN: llvm-objdump --disassemble-symbols=root %t.exact.hsaco | FileCheck %s --check-prefix=EXACT
// EXACT: v_sqrt_f32
// EXACT: v_fma
kernel void root(global float* x) { *x = sqrt(*x); }

// RUN: llvm-objdump --disassemble-symbols=wave %t.hsaco | FileCheck %s --check-prefix=CAREFUL
// CAREFUL: v_cmp_class_f32
// RUN: oclc --target amd:gfx1030 -cl-finite-math-only %s -o %t.finite.hsaco
// RUN: llvm-objdump --disassemble-symbols=wave %t.finite.hsaco | FileCheck %s --check-prefix=FINITE
// FINITE: <wave>:
// FINITE-NOT: v_cmp_class_f32
kernel void wave(global float* x) { *x = sin(*x); }
