// RUN: rm -rf %t && mkdir %t && cd %t && cp %s k.cl && cp %S/Inputs/project/tile.cl .
// RUN: oclc check k.cl tile.cl --variant N=1,2,3 --variant T=int,uint --profile opencl-1.2 --profile opencl-1.2-embedded >out 2>err; test $? = 1
// RUN: FileCheck %s --check-prefix=ONCE < err
// RUN: FileCheck %s < out
kernel void k(global T* out) {
#if N == 2
  // ONCE: k.cl:[[@LINE+4]]:12: error: use of undeclared identifier 'missing'
  // ONCE: note: in 2 variants: N=2 T=int; N=2 T=uint
  // ONCE-NOT: {{undeclared|note: for}}
  // ONCE: note: for profile opencl-1.2-embedded
  out[0] = missing;
#elif N == 3
  out[0] = 1 / 0;
#endif
}

// CHECK:      file profile opencl-1.2 profile opencl-1.2-embedded
// CHECK-NEXT: k.cl [N=1 T=int] pass pass
// CHECK:      k.cl [N=2 T=int] fail fail
// CHECK:      k.cl [N=3 T=uint] warning warning
// CHECK-NEXT: tile.cl [N=1 T=int] pass fail
// CHECK:      24 checks: 10 pass, 4 warning, 10 fail
// CHECK-NEXT: A profile is judged from the device's description: its driver built nothing.
// CHECK:      To reproduce:
// CHECK-NEXT: oclc check k.cl -DN=2 -DT=int --profile opencl-1.2{{$}}

// The command does reproduce the failure, and checking writes no file.
// RUN: tail -n 1 out > again && not sh again 2>&1 | FileCheck %s --check-prefix=AGAIN
// AGAIN: tile.cl:5:{{.*}} local memory
// RUN: test "$(ls | xargs)" = "again err k.cl out tile.cl"
