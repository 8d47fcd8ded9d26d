#pragma once

#include <optional>

#include "targets/spirv/binary.hpp"

namespace oclc::targets::spirv {

enum class Imports { Refused, Allowed };

/// Why a module breaks the SPIR-V specification, at the version in its header. Nothing where it does not.
std::optional<std::string> findInvalidity(const Words& module);

/// Why no OpenCL driver would take a valid module. SPIRV-Tools knows OpenCL only up to 2.2, and wrongly in
/// parts.
std::optional<std::string> findEnvironmentFault(const Words& module, Imports imports);

}  // namespace oclc::targets::spirv
