#pragma once

#include "targets/target.hpp"

namespace oclc::targets::nvidia {

/// For both ptx: and cubin:.
std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
