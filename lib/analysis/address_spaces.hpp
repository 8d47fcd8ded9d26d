#pragma once

// LLVM's numbers for OpenCL's address spaces.
namespace oclc::analysis {

// The same for SPIR, NVPTX and AMDGPU.
inline constexpr unsigned globalSpace = 1;
inline constexpr unsigned localSpace = 3;

inline constexpr unsigned spirPrivateSpace = 0;
inline constexpr unsigned spirConstantSpace = 2;
inline constexpr unsigned spirGenericSpace = 4;

}  // namespace oclc::analysis
