#pragma once

#include "targets/spirv/passes/types.hpp"

// Each takes an intrinsic's name without "llvm." and its types, and returns null where it is not one of its
// own.
namespace oclc::targets::spirv {

using Values = llvm::ArrayRef<llvm::Value*>;

/// `type` is the result's.
llvm::Value* lowerIntegerIntrinsic(Builder& builder, llvm::StringRef name, Values arguments,
                                   llvm::Type* type);

/// Also takes the name of a C library function, without its suffix.
llvm::Value* lowerFloatIntrinsic(Builder& builder, llvm::StringRef name, Values arguments, llvm::Type* type);

}  // namespace oclc::targets::spirv
