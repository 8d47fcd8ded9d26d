#pragma once

#include <llvm/IR/Module.h>

#include <array>

#include "analysis/address_spaces.hpp"

namespace oclc::targets::native {

/// A target's number for each of SPIR's address spaces.
using SpaceMap = std::array<unsigned, analysis::spirGenericSpace + 1>;

/// Gives each variable of a module with opaque pointers its place by `variables`, and each pointer its
/// type by `pointers`. Where the two differ, the variable's address is cast.
void moveAddressSpaces(llvm::Module& module, const SpaceMap& variables, const SpaceMap& pointers);

}  // namespace oclc::targets::native
