// RUN: rm -rf %t && mkdir -p %t/.git %t/sub && cd %t && cp %s k.cl
// RUN: oclc check k.cl -DN=100 --budget local=400 --report json=old.json
// RUN: oclc check k.cl -DN=100 --baseline old.json --budget size=+0 | FileCheck %s --check-prefix=SAME
// SAME: No kernel differs from the baseline.

// The baseline is found from any folder of the repository.
// RUN: (cd sub && oclc check ../k.cl -DN=110 --baseline ../old.json --budget local=+10% --budget local=+40 --report markdown=../s.md) | FileCheck %s --check-prefix=GREW
// RUN: FileCheck %s --check-prefix=SUMMARY < s.md
// GREW: file target kernel metric before after change
// GREW: k.cl spirv shift local 400 440 +40 (+10%)
// SUMMARY: | `k.cl` | `spirv` | `shift` | local | 400 | 440 | +40 (+10%) |

// RUN: status-is 1 oclc check k.cl -DN=111 --baseline old.json --budget local=+10% --budget local=+43 --budget local=443 2>&1 | FileCheck %s
// CHECK: k.cl:[[@LINE+4]]:{{.*}} error: kernel 'shift' has 444 bytes of local memory (400 in the baseline), over the budget local=+10%
// CHECK: over the budget local=+43
// CHECK: over the budget local=443
// CHECK: oclc k.cl -DN=111 {{.*}} --baseline old.json --budget local=+10%
kernel void shift(global int* data) {
  local int tile[N];
  tile[get_local_id(0)] = data[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  data[1] = tile[1];
}

// A compile over its budget leaves no output.
// RUN: status-is 1 oclc k.cl -DN=111 --budget local=400 -o k.spv && test ! -e k.spv

// A budget that could never fail is an error.
// RUN: status-is 2 oclc check k.cl -DN=1 --budget registers=8 2>&1 | FileCheck %s --check-prefix=UNMEASURED
// UNMEASURED: error: --budget registers=8 limits nothing: no target of this run measures registers
// RUN: status-is 2 oclc check k.cl -DN=1 --target spirv32 --baseline old.json --budget local=+0 2>&1 | FileCheck %s --check-prefix=UNMATCHED
// UNMATCHED: error: --budget local=+0 limits nothing: the baseline has none
