#pragma once

#include "targets/target.hpp"

namespace oclc::targets::source {

/// The source is checked in this dialect, which the toolchain's files decide.
std::unique_ptr<Target> createTarget(const Job& job, Dialect dialect,
                                     std::optional<std::vector<std::string>> toolchain);

}  // namespace oclc::targets::source
