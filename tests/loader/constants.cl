// Specialization constants of every width reach the device with the values that source gives them.
// REQUIRES: full-spirv
// RUN: export OCLC_LOADER_CACHE=0 VALUES="-DC=-3 -DL=0x500000000 -DF=2.5f -DD=-0.125 -DB=true"
// RUN: oclc %s --spec C:char=1 --spec L:ulong=2 --spec F:float=1 --spec D:double=1 --spec B:bool=0 -o %t.oclb
// RUN: %full-spirv OCLC_LOADER_FORCE=spirv load-kernel %t.oclb "$VALUES" | FileCheck %s
// RUN: %full-spirv OCLC_LOADER_FORCE=source load-kernel %t.oclb "$VALUES" | FileCheck %s
// CHECK: : -3 5 25 -125

kernel void test(global int* out) {
  out[0] = C;
  out[1] = L >> 32;
  out[2] = F * 10;
  out[3] = B ? D * 1000 : 0;
}
