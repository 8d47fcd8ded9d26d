// REQUIRES: ptxas
// RUN: rm -rf %t && mkdir -p %t/empty && cd %t
// RUN: oclc %s --target cubin:all --compress && oclc inspect all.oclb | sed -n 's/^artifact [0-9]*: cubin://p' > built
// RUN: ptxas --help | grep -o "'sm_[0-9]*'" | tr -d "'" | sort -uV | grep -v '^sm_3.$' | diff - built
// RUN: oclc %s --target cubin:sm_89 -o alone.cubin && oclc inspect all.oclb --extract cubin:sm_89 -o - | cmp - alone.cubin
// RUN: oclc explain all.oclb --profile nvidia-h200 --require-precompiled | grep cubin:sm_90

// RUN: status-is 3 oclc %s --target cubin:all --cuda-path empty 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: the target 'cubin:all' needs ptxas, which is not in 'empty'
// RUN: status-is 2 oclc %s --target ptx:all 2>&1 | FileCheck %s --check-prefix=PTX
// PTX: error: there is no target 'ptx:all'
// PTX: note: PTX serves every later GPU too

kernel void test(global int* out) { *out = 1; }
