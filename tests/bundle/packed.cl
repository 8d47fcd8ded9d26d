// Artifacts that are compressed against each other are loaded and executed.
// REQUIRES: system-pocl
// RUN: rm -rf %t && mkdir %t && cd %t && export OCLC_LOADER_CACHE=0
// RUN: %system-pocl oclc %s --variant N=1,2,3,4 --target device --target ptx --compress -o packed.oclb
// RUN: oclc inspect packed.oclb | grep -c 'stored in [0-9]* against artifact' | FileCheck %s --check-prefix=BASES
// BASES: {{^[4-6]$}}

// RUN: for n in 1 2 3 4; do %system-pocl load-kernel packed.oclb -DN=$n; done | FileCheck %s
// CHECK: {{^}}device with N=1: 0 1 2 3
// CHECK: {{^}}device with N=2: 0 2 4 6
// CHECK: {{^}}device with N=3: 0 3 6 9
// CHECK: {{^}}device with N=4: 0 4 8 12

// RUN: oclc inspect packed.oclb --extract 7 -o last.ptx && run-ptx last.ptx | FileCheck %s --check-prefix=PTX
// PTX: 0 4 8 12 16

// Merging and embedding read all of it.
// RUN: oclc merge packed.oclb -o merged.oclb && cmp packed.oclb merged.oclb
// RUN: oclc embed packed.oclb --namespace n --artifact-dir files && cmp last.ptx files/packed.N-4*.ptx

kernel void test(global int* out) { out[get_global_id(0)] = N * get_global_id(0); }
