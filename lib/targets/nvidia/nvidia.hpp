#pragma once

#include "targets/target.hpp"

namespace oclc::targets::nvidia {

/// For both ptx: and cubin:.
std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics);

/// Those that ptxas knows, the oldest first, without the ones for a single chip or family such as sm_90a.
/// None, with the cause diagnosed, without ptxas.
std::vector<std::string> cubinArchitectures(const Options& options, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
