#pragma once

#include <llvm/IR/Function.h>

namespace oclc::targets::nvidia {

/// Where an address is a constant distance from that of an earlier access, makes it that address plus the
/// distance, which the instruction adds for nothing. The back end finds this only in the simplest indices.
///
///     tile[(k + 1) * 32 + x]   after   tile[k * 32 + x] at p   becomes   p[32]
void shareAddresses(llvm::Function& function);

}  // namespace oclc::targets::nvidia
