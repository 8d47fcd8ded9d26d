#pragma once

#include <llvm/IR/Module.h>

#include "bundle/reflection.hpp"

// The back end passes some types wrongly. It copies a struct member by member, as if each were aligned. From
// LLVM 19 on it also misplaces the lanes of a char2, and crashes on a half3.
namespace oclc::targets::nvidia {

/// Has functions pass structs, and vectors that do not fill whole words, through plain pointers.
void keepAggregatesOutOfCalls(llvm::Module& module);

/// Has kernels read each such vector from its parameter as one integer.
void readNarrowVectors(llvm::Module& module, const bundle::Reflection& reflection);

}  // namespace oclc::targets::nvidia
