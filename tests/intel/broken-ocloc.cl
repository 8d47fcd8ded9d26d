// RUN: rm -rf %t && mkdir %t
// RUN: status-is 3 env PATH=%t %oclc-build/bin/oclc --target intel:tgllp %s -o %t.bin 2>&1 | FileCheck %s
// CHECK: error: Intel's offline compiler, ocloc, was not found on the PATH
// CHECK: note: install the package intel-ocloc

// RUN: printf '#!/bin/sh\necho last words; kill -SEGV $$\n' > %t/ocloc && chmod +x %t/ocloc
// RUN: status-is 4 env PATH=%t %oclc-build/bin/oclc --target intel:tgllp %s -o %t.bin 2>&1 | FileCheck %s --check-prefix=CRASH
// CRASH: error: ocloc crashed: Segmentation fault
// CRASH: note: last words

// RUN: printf '#!/bin/sh\necho "Error! Loading of IGC library has failed! Filename: libigc.so.2"; exit 1\n' > %t/ocloc
// RUN: status-is 3 env PATH=%t %oclc-build/bin/oclc --target intel:tgllp %s -o %t.bin 2>&1 | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: error: ocloc cannot load the libraries of Intel's graphics compiler
// LIBRARY: note: install the packages libigc2 and libigdfcl2

kernel void fill(global int* out) { *out = 1; }
