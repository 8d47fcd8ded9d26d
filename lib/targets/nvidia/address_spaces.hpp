#pragma once

#include "analysis/address_spaces.hpp"

namespace oclc::targets::nvidia {

// The numbers that LLVM's NVPTX back end gives OpenCL's address spaces. Private pointers are generic.
inline constexpr unsigned genericSpace = 0;
using analysis::globalSpace;
using analysis::localSpace;
inline constexpr unsigned constantSpace = 4;

}  // namespace oclc::targets::nvidia
