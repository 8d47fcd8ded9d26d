#pragma once

#include <llvm/IR/Function.h>

namespace oclc::targets::nvidia {

/// Lets a loop over global memory have the loads of several rounds in flight at once. LLVM unrolls only a
/// loop whose rounds are cheap to count, and the stride of most kernels' loops is known only at run time.
///
///     for (; i < n; i += step) BODY;
///
/// becomes, where step is positive and the difference does not wrap:
///
///     while (i < n - 3 * step) { BODY; i += step; BODY; i += step; BODY; i += step; BODY; i += step; }
///     for (; i < n; i += step) BODY;
void batchLoads(llvm::Function& function);

}  // namespace oclc::targets::nvidia
