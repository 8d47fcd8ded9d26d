#pragma once

#include <string>

#include "device/drivers.hpp"
#include "inspect/contents.hpp"

namespace oclc::inspect {

/// "global const float* values".
std::string declaration(const bundle::Argument& argument);
/// "scale(global float* values, float factor)".
std::string signature(const bundle::Kernel& kernel);
/// "spirv REAL=float for nvidia-h100".
std::string label(const bundle::Artifact& artifact);

std::string contentsText(const Contents& contents);
/// `shown` are some of the listing's devices.
std::string devicesText(const device::Listing& listing, const std::vector<device::ChosenDevice>& shown);

}  // namespace oclc::inspect
