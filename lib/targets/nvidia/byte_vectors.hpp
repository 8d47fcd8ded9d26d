#pragma once

#include <llvm/IR/Function.h>

namespace oclc::targets::nvidia {

/// Avoids what the back end gets wrong for vectors of bytes. LLVM 19 loads sixteen in one
/// instruction whatever their alignment, and LLVM 21 compares signed ones as unsigned.
void guardByteVectors(llvm::Function& function);

}  // namespace oclc::targets::nvidia
