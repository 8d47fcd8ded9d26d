#pragma once

#include <llvm/IR/Module.h>

#include <array>

namespace oclc::targets::native {

/// SPIR's address spaces, by their numbers.
enum SpirSpace : unsigned { spirPrivate, spirGlobal, spirConstant, spirLocal, spirGeneric };

/// A target's number for each of SPIR's.
using SpaceMap = std::array<unsigned, spirGeneric + 1>;

/// Gives each variable of a module with opaque pointers its place by `variables`, and each pointer its
/// type by `pointers`. Where the two differ, the variable's address is cast.
void moveAddressSpaces(llvm::Module& module, const SpaceMap& variables, const SpaceMap& pointers);

}  // namespace oclc::targets::native
