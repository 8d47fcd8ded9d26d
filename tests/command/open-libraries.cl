// One worker keeps the libraries of built-ins open, and each output is still what it would be alone. The first job
// takes libclc's tanpi under another name, for oclc's correction of it. The third needs what that tanpi calls.
// REQUIRES: rocm-device-libs
// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.cl
// RUN: for target in ptx:sm_70 amd:gfx900 amd:gfx1030; do for f in tanpi exp sinpi 'tanpi -cl-denorms-are-zero'; do \
// RUN:   echo "--target $target --math-library libclc -DF=$f k.cl -o $((++n))"; done; done > jobs
// RUN: sed 's/$/.together/' jobs > batch && oclc -j1 --batch batch
// RUN: xargs -L1 oclc < jobs && for n in $(seq 12); do cmp $n $n.together || exit; done
kernel void test(global float* x, global double2* y) {
  *x = F(*x);
  *y = F(*y);
}
