#pragma once

#include <string>
#include <vector>

#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace oclc::targets {

/// Whether it is amd:all, cubin:all or intel:all.
bool namesAll(const TargetName& target);

/// The architectures that such a target stands for: those that the tools at hand can build, each under one
/// name. There are none, with the cause diagnosed, where a tool is missing.
std::vector<std::string> allArchitectures(const Job& job, Diagnostics& diagnostics);

}  // namespace oclc::targets
