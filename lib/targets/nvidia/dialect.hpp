#pragma once

#include "job/dialect.hpp"
#include "targets/nvidia/architecture.hpp"

namespace oclc::targets::nvidia {

/// PTX has them, whatever a device reports.
inline constexpr const char* globalVariables = "__opencl_c_program_scope_global_variables";

/// How NVIDIA's OpenCL driver reads source for this architecture.
Dialect driverDialect(const Architecture& architecture, const Options& options);

}  // namespace oclc::targets::nvidia
