#pragma once

#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {

using Values = llvm::ArrayRef<llvm::Value*>;

/// `name` is without "llvm." and the types, and `type` is the result's. Returns null for another kind of
/// intrinsic.
llvm::Value* lowerIntegerIntrinsic(Builder& builder, llvm::StringRef name, Values arguments,
                                   llvm::Type* type);

/// The same, but also takes the name of a C library function, without its suffix.
llvm::Value* lowerFloatIntrinsic(Builder& builder, llvm::StringRef name, Values arguments, llvm::Type* type);

/// Has all calls go to a new function, without a body yet, whose name the translator gives a lowered
/// intrinsic.
llvm::Function* wrapIntrinsic(llvm::Function& intrinsic);

}  // namespace oclc::targets::spirv
