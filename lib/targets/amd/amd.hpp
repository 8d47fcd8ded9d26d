#pragma once

#include "targets/target.hpp"

namespace oclc::targets::amd {

std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics);

/// The processors that both LLVM and the device libraries know. None, with the cause diagnosed, without
/// those.
std::vector<std::string> architectures(const Options& options, Diagnostics& diagnostics);

}  // namespace oclc::targets::amd
