#pragma once

#include "targets/target.hpp"

namespace oclc::targets::device {

std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics);

}  // namespace oclc::targets::device
