#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

// Whether code that was built with some options behaves as source does with others.
namespace oclc::bundle {

/// False for an option that decides only messages, or how hard a compiler tries.
bool changesMeaning(std::string_view option);

/// Whether the options allow only work-groups of one size, as OpenCL C 1.x does by itself.
bool promisesEqualGroups(const std::vector<std::string>& options);

/// A clause for each difference that matters on the device. Neither list has another vendor's options.
std::vector<std::string> optionMisfits(const std::vector<std::string>& built,
                                       const std::vector<std::string>& wanted, const Assumptions& assumptions,
                                       const Device& device);

}  // namespace oclc::bundle
