#pragma once

#include <string>

#include "inspect/contents.hpp"
#include "targets/device/drivers.hpp"

namespace oclc::inspect {

/// "global const float* values".
std::string declaration(const bundle::Argument& argument);
/// "scale(global float* values, float factor)".
std::string signature(const bundle::Kernel& kernel);
/// "spirv REAL=float for nvidia-h100".
std::string label(const bundle::Artifact& artifact);

std::string contentsText(const Contents& contents);
/// `shown` are some of the listing's devices.
std::string devicesText(const targets::device::Listing& listing,
                        const std::vector<targets::device::ChosenDevice>& shown);

}  // namespace oclc::inspect
