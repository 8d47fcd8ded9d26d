#pragma once

#include "job/dialect.hpp"
#include "targets/nvidia/architecture.hpp"

namespace oclc::targets::nvidia {

/// How NVIDIA's OpenCL driver reads source for this architecture.
Dialect driverDialect(const Architecture& architecture, const Options& options);

}  // namespace oclc::targets::nvidia
