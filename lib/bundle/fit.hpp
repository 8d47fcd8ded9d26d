#pragma once

#include <string>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

namespace oclc::bundle {

/// Why the device cannot take the artifact, or would have read its source otherwise. Empty where it fits.
/// An artifact that names no architecture is left for its vendor's driver to judge.
std::string deviceMisfit(const Artifact& artifact, const Device& device);

/// Only why the device cannot take an artifact of that kind and architecture.
std::string formatMisfit(const Artifact& artifact, const Device& device);

/// Why the device cannot run code that needs these extensions and features. Empty where it can.
std::string unmetNeed(const std::vector<std::string>& needs, const Device& device);

/// Whether the first is to be tried before the second, where both fit the device.
bool isPreferred(const Artifact& first, const Artifact& second, const Device& device);

}  // namespace oclc::bundle
