#pragma once

#include "targets/target.hpp"

namespace oclc::targets::source {

std::unique_ptr<Target> createTarget(const Job& job, Diagnostics& diagnostics);

}  // namespace oclc::targets::source
