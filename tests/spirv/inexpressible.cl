// RUN: seq -s, 70000 > %t.inc
// RUN: status-is 1 oclc %s -DNUMBERS='"%t.inc"' -o %t.spv 2>&1 | FileCheck %s --implicit-check-not=error:
// RUN: test ! -e %t.spv

// CHECK-DAG: [[@LINE+1]]:14: error: the table 'lookup' has 70000 entries, and SPIR-V holds at most 65532 in one array
constant int lookup[] = {
#include NUMBERS
};
constant int zeros[100000] = {0};

kernel void tables(global int* p) { p[0] = lookup[p[1]] + zeros[p[2]]; }

// CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: error: SPIR-V has no inline assembly
kernel void assembly(global int* p) { __asm__ volatile("nop"); }

// CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: error: 'llvm.readcyclecounter' has no counterpart in SPIR-V
kernel void timed(global long* p) { p[0] = __builtin_readcyclecounter(); }

// CHECK-DAG: [[@LINE+1]]:{{[0-9]+}}: error: SPIR-V cannot initialize 'ring' with an address that leads back to it
constant struct Node { constant struct Node* next; int value; } ring[2] = {{&ring[1], 1}, {&ring[0], 2}};
kernel void walk(global int* p) { p[0] = ring[p[1]].next->value; }
