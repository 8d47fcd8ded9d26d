// RUN: oclc %s --variant HALVES=0,1 --variant SIZE=1,2 -Werror -o %t.oclb 2>&1 | FileCheck %s --implicit-check-not="'SIZE'"
// RUN: oclc %s --variant HALVES --variant SIZE=1,2 -o %t.oclb 2>&1 | count 0

// CHECK: variant-values.cl:[[@LINE+1]]:8: note: 'HALVES' is only tested for being defined
#ifdef HALVES
#define REAL short
#else
#define REAL int
#endif

kernel void fill(global REAL* out) {
#ifdef SIZE
  *out = SIZE;
#endif
}
