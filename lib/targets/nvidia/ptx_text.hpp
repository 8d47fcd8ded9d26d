#pragma once

#include <string>
#include <string_view>

#include "bundle/reflection.hpp"

// What NVIDIA's OpenCL driver wants of PTX beyond what LLVM writes. Doing it to the text serves every LLVM
// alike. Where the text is not as expected, these throw std::logic_error.
namespace oclc::targets::nvidia {

/// ".texref", ".surfref" or ".samplerref", or null for an argument that is neither image nor sampler.
const char* handleType(const bundle::Argument& argument);

std::string parameterName(const bundle::Kernel& kernel, size_t index);

/// Gives the kernels their image and sampler parameters, and their required work-group sizes.
void declareKernels(std::string& ptx, const bundle::Reflection& reflection);

/// Declares vprintf as a cubin needs it, if the code calls it.
void declarePrintf(std::string& ptx);

/// Removes the comments that number calls. LLVM 19 counts them over all the jobs of a process.
void dropCallNumbers(std::string& ptx);

/// The version of PTX that the built-in functions' instructions in it need. It is 63 for 6.3, or zero.
unsigned versionForBuiltIns(const std::string& ptx);

/// `version` is 63 for 6.3.
void setHeader(std::string& ptx, unsigned version, std::string_view target);

}  // namespace oclc::targets::nvidia
