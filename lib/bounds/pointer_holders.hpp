#pragma once

#include <llvm/IR/Function.h>

namespace oclc::bounds {

/// Turns the members of private structures that hold pointers, such as a span or a lambda's captures, into
/// plain values, whose origins can be traced. Every other variable stays whole.
void splitPointerHolders(llvm::Function& kernel);

}  // namespace oclc::bounds
