// REQUIRES: ocloc
// RUN: rm -rf %t && mkdir -p %t/few %t/none && cd %t && cp %S/Inputs/ocloc-with-few few/ocloc
// RUN: env REAL=$(which ocloc) PATH=%t/few:$PATH oclc check %s --target intel:all 2>&1 | FileCheck %s
// CHECK: all.cl:[[@LINE+8]]:{{.*}} warning: 'intel:all' skips an architecture: {{.*}}double
// CHECK: note: for intel:tgllp; intel:acm-g10{{$}}

// RUN: status-is 3 env PATH=%t/none %oclc-build/bin/oclc %s --target intel:all 2>&1 | grep 'ocloc, was not found'
// RUN: printf '#!/bin/sh\nexit 1\n' > none/ocloc && chmod +x none/ocloc
// RUN: status-is 3 env PATH=%t/none %oclc-build/bin/oclc %s --target intel:all 2>&1 | grep 'lists no architecture'

// Of those, only pvc has doubles.
kernel void test(global double* out) { *out *= 3; }
