#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"

// What oclc's code for NVIDIA has by itself, and the driver does not report.
namespace oclc::bundle {

/// The macros of those extensions and features.
const std::vector<std::string>& suppliedOnNvidia();

inline constexpr unsigned nvidiaSubGroupSize = 32;

/// The names of an artifact's properties. The lists have spaces between.
namespace properties {
inline constexpr const char* supplied =
    "supplied";  ///< The macros that -cl-ext added and the target supplies.
inline constexpr const char* suppliedAndTested = "suppliedAndTested";  ///< Those that the source tests.
inline constexpr const char* subGroupSize = "subGroupSize";
inline constexpr const char* globalVariableBytes = "globalVariableBytes";
}  // namespace properties

/// Empty where it has none of that name.
std::string propertyOf(const Artifact& artifact, std::string_view name);

}  // namespace oclc::bundle
