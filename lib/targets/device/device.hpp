#pragma once

#include "targets/target.hpp"

namespace oclc::targets::device {

std::unique_ptr<Target> createTarget(const Job& job, Log& log);

}  // namespace oclc::targets::device
