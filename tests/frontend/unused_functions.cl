// RUN: status-is 1 oclc %s -o %t.spv 2>&1 | FileCheck %s
// RUN: oclc -fskip-unused-functions -Wall -Werror %s -o %t.spv
// RUN: %if full-spirv %{ %full-spirv run-kernel %t.spv | FileCheck %s --check-prefix=VALUES %}
// VALUES: out: 6 7 8 9
// RUN: status-is 1 oclc -fskip-unused-functions -DREACHED -cl-std=CL2.0 %s -o %t.spv 2>&1 | FileCheck %s
// RUN: status-is 2 oclc -fskip-unused-functions %s -o %t.oclb 2>&1 | FileCheck %s --check-prefix=SOURCE
// SOURCE: error: -fskip-unused-functions cannot serve the target 'source'

// CHECK: [[@LINE+1]]:{{.*}} error: use of undeclared identifier 'missing'
int wrong(void) { return missing; }

static int inner(int x) { return x + 1; }
int outer(int x) { return inner(x) + 5; }

#ifdef REACHED
// The scan of the tokens does not see this call.
int (^const hidden)(void) = ^{ return wrong(); };
#endif

kernel void test(global int* out) {
  out[get_global_id(0)] = outer(get_global_id(0));
#ifdef REACHED
  out[0] = hidden();
#endif
}
