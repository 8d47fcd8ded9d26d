#pragma once

#include <optional>
#include <string>
#include <vector>

#include "job/job.hpp"
#include "targets/amd/target_id.hpp"

namespace oclc::targets::amd {

/// Every ROCm from 4.1 on loads this version.
inline constexpr unsigned codeObjectVersion = 4;

bool flushesDenormals(const TargetId& id, const Options& options);

/// The paths of ROCm's built-in functions, and of the control libraries that set them up for the processor
/// and the options. Returns nothing, with Status::Missing, where they are not installed.
std::optional<std::vector<std::string>> findDeviceLibraries(const TargetId& id, const Options& options,
                                                            Diagnostics& diagnostics);

}  // namespace oclc::targets::amd
