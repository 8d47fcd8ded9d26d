// RUN: status-is 1 oclc %s -o %t.spv 2>&1 | FileCheck %s
// RUN: oclc -fskip-unused-functions -Wall -Werror %s -o %t.spv
// RUN: %if full-spirv %{ %full-spirv run-kernel %t.spv | FileCheck %s --check-prefix=VALUES %}
// VALUES: out: 6 7 8 9
// RUN: status-is 1 oclc -fskip-unused-functions -DREACHED %s -o %t.spv 2>&1 | FileCheck %s
// RUN: status-is 2 oclc -fskip-unused-functions %s -o %t.oclb 2>&1 | FileCheck %s --check-prefix=SOURCE
// SOURCE: error: -fskip-unused-functions cannot serve the target 'source'

// CHECK: [[@LINE+1]]:{{.*}} error: use of undeclared identifier 'missing'
int wrong(void) { return missing; }

static int inner(int x) { return x + 1; }
int outer(int x) { return inner(x) + 5; }

kernel void test(global int* out) {
  out[get_global_id(0)] = outer(get_global_id(0));
#ifdef REACHED
  // The parentheses hide the call from the scan of the tokens.
  (wrong)();
#endif
}
