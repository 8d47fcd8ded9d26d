#pragma once

#include "job/dialect.hpp"
#include "targets/amd/target_id.hpp"

namespace oclc::targets::amd {

/// How ROCm's OpenCL driver reads source for this processor.
Dialect rocmDialect(const TargetId& id, const Options& options);

/// The loader takes a macro as defined where the device lists it, which for some is not so on ROCm. This
/// drops what code in the dialect assumes of those, since no query could prove it wrong.
void dropUnlistedAssumptions(bundle::Assumptions& assumptions);

}  // namespace oclc::targets::amd
