// Architectures with one processor in LLVM share their PTX, and each artifact is still what it would be alone.
// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: oclc -j1 %s --target ptx:sm_80 --target ptx:sm_86 --target ptx:sm_90 --target ptx:sm_100 --target ptx:sm_120 \
// RUN:   --for ptx:sm_100 -DN=3 --for ptx:sm_120 '-DN=3 -cl-denorms-are-zero' -o all.oclb
// RUN: for build in sm_80 sm_86 sm_90 'sm_100 -DN=3' 'sm_120 -DN=3 -cl-denorms-are-zero'; do set -- $build; \
// RUN:   oclc %s --target ptx:$build -o alone.ptx && \
// RUN:   oclc inspect all.oclb --extract ptx:$1 -o - | cmp - alone.ptx || exit; done
#ifndef N
#define N 5
#endif
kernel void test(global float *x) { *x = sin(*x) / N; }
