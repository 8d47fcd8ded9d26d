#pragma once

#include <string>
#include <vector>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

namespace oclc::loader {

/// The string for clBuildProgram that gives code of this kind these options' meaning. It leaves out those
/// that mean nothing to the device's driver, which may refuse them.
std::string driverOptionsFor(const bundle::Device& device, bundle::ArtifactKind kind,
                             const std::vector<std::string>& options);

}  // namespace oclc::loader
