// A module says that signed integers do not overflow only where its devices are known to take SPIR-V 1.4.
// RUN: compile() { oclc -cl-std=CL2.0 %s "$@" -o %t.spv && spirv-val %t.spv && spirv-dis %t.spv; }
// RUN: compile --target spirv:1.4 | FileCheck %s --implicit-check-not=OpExtension
// RUN: compile --target spirv32:1.6 -g | FileCheck %s
// RUN: compile --target spirv:1.4 --profile intel-cpu | FileCheck %s
// CHECK: Version: 1.4
// CHECK: NoSignedWrap

// RUN: for options in '' --target=spirv:1.3 '--target=spirv:1.4 -O0' '--target=spirv:1.4 -c' --profile=intel-cpu; do \
// RUN:   compile $options | FileCheck %s --check-prefix=PLAIN --implicit-check-not=NoSignedWrap || exit; done
// PLAIN: Version: 1.0

// The loader takes the first of a bundle's modules that the device can.
// RUN: oclc -cl-std=CL2.0 %s --target spirv:1.4 --target spirv -o %t.oclb
// RUN: oclc explain %t.oclb --profile intel-cpu | FileCheck %s --check-prefix=NEW
// RUN: sed '/"spirvVersions"/,/]/c "spirvVersions": [100, 110, 120],' %oclc-source/lib/job/profiles/intel-cpu.json > %t.json
// RUN: oclc explain %t.oclb --profile %t.json | FileCheck %s --check-prefix=OLD
// NEW: {{: spirv:1.4$}}
// OLD: {{: spirv$}}

// From 1.4 on, a kernel must list these variables, and there is no weak exchange.
constant int table[] = {3, 1, 4, 1};
global atomic_int winner;

kernel void k(global int* out, int n) {
  local int shared[4];
  int id = get_local_id(0), expected = 0;
  shared[id] = table[id] * n;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[id] = shared[3 - id] + atomic_compare_exchange_weak(&winner, &expected, id);
}
