#pragma once

#include <llvm/IR/Function.h>

// One instruction can move up to 16 bytes, if they are aligned.
namespace oclc::targets::nvidia {

/// Aligns each private variable that is large enough for the widest access.
void alignPrivateVariables(llvm::Function& function);

/// Copies and fills large structs and arrays in steps as wide as their alignment. From 128 bytes on, the back
/// end would loop over single bytes.
void widenCopies(llvm::Function& function);

}  // namespace oclc::targets::nvidia
