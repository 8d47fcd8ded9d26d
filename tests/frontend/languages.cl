// RUN: oclc -DWANTED=120 %s -o - | spirv-dis | FileCheck %s --check-prefix=WIDE
// RUN: oclc -DWANTED=120 %s --target spirv32 -o - | spirv-dis | FileCheck %s --check-prefix=NARROW
// RUN: oclc -DWANTED=100 -cl-std=CL1.0 %s -o /dev/null
// RUN: oclc -DWANTED=110 -cl-std=cl1.1 %s -o /dev/null
// RUN: oclc -DWANTED=200 -cl-std=CL2.0 %s -o /dev/null
// RUN: oclc -DWANTED=300 -cl-std=CL3.0 %s -o /dev/null
// RUN: oclc -DWANTED=100 -cl-std=CLC++ %s -o /dev/null
// RUN: oclc -DWANTED=202100 -cl-std=CLC++2021 %s -o /dev/null
// RUN: cp %s %t.clcpp && oclc -DWANTED=100 %t.clcpp -o /dev/null
// RUN: status-is 1 oclc -DWANTED=300 %s -o /dev/null
//
// RUN: oclc -DWANTED=120 -Werror %s -o /dev/null -cl-denorms-are-zero -cl-fast-relaxed-math -cl-finite-math-only \
// RUN:   -cl-fp32-correctly-rounded-divide-sqrt -cl-kernel-arg-info -cl-mad-enable -cl-no-signed-zeros \
// RUN:   -cl-no-subgroup-ifp -cl-opt-disable -cl-single-precision-constant -cl-uniform-work-group-size \
// RUN:   -cl-unsafe-math-optimizations -g -O3
// RUN: oclc -DWANTED=120 -cl-kernel-arg-info %s -o - | spirv-dis | FileCheck %s --check-prefix=NAMES

// WIDE: Version: 1.0
// WIDE: OpMemoryModel Physical64 OpenCL
// WIDE-NOT: results
// NARROW: OpMemoryModel Physical32 OpenCL
// NAMES: OpName %results "results"

#if defined(__OPENCL_CPP_VERSION__) ? __OPENCL_CPP_VERSION__ != WANTED : __OPENCL_C_VERSION__ != WANTED
#if WANTED != 100 || defined(__OPENCL_C_VERSION__)
#error wrong language
#endif
#endif
kernel void sizes(global uint* results) { results[get_global_id(0)] = sizeof(size_t); }
