#pragma once

namespace oclc::targets::nvidia {

// The numbers that LLVM's NVPTX back end gives OpenCL's address spaces. Private pointers are generic.
inline constexpr unsigned genericSpace = 0;
inline constexpr unsigned globalSpace = 1;
inline constexpr unsigned localSpace = 3;
inline constexpr unsigned constantSpace = 4;

}  // namespace oclc::targets::nvidia
