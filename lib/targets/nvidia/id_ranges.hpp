#pragma once

#include <llvm/IR/Function.h>

namespace oclc::targets::nvidia {

/// Tells the optimizer the local size in a kernel that requires one, and the range of each id and size. With
/// that, a loop such as `for (i = get_local_id(0); i < 256; i += 1024)` becomes a plain branch.
void boundIds(llvm::Function& function);

}  // namespace oclc::targets::nvidia
