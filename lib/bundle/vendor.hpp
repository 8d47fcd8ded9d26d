#pragma once

#include <string_view>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

namespace oclc::bundle {

/// Whose GPU driver it is. Mesa, PoCL and Intel's CPU runtime take none of these vendors' options.
enum class Vendor { None, Nvidia, Amd, Intel, Qualcomm, Arm };

Vendor vendorOf(const Device& device);

/// None for a kind that any driver may take.
Vendor vendorOf(ArtifactKind kind);

/// None for an option of the standard, and for one that oclc does not know.
Vendor vendorOfOption(std::string_view option);

/// Whether the option is another vendor's own.
bool isForeignOption(std::string_view option, Vendor vendor);

}  // namespace oclc::bundle
