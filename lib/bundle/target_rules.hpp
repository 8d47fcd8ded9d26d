#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

// Which targets and devices the pattern of a --for stands for.
namespace oclc::bundle {

/// In a pattern, * stands for any text and ? for one character. It may leave out a target's last parts, so
/// "amd" and "amd:gfx90a" both match "amd:gfx90a:xnack-". "ptx:*" matches "ptx" too.
bool matchesTarget(std::string_view pattern, std::string_view target);

bool matchesAnyTarget(std::string_view pattern, const std::vector<std::string>& targets);

/// Its vendor's targets for the device's own architecture. None where oclc has no target for its driver.
std::vector<std::string> targetsOf(const Device& device);

/// Those of all rules that match one of the targets. A later rule has the last word.
Settings settingsFor(const std::vector<TargetRule>& rules, const std::vector<std::string>& targets);

}  // namespace oclc::bundle
