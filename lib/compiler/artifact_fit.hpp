#pragma once

#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace oclc::compiler {

/// Gives an error where the device of the job's profile would not load the artifact, for its kind, address
/// bits, byte order or SPIR-V version. Does nothing for a job without a profile.
void checkArtifactFits(const Job& job, const bundle::Artifact& artifact, Diagnostics& diagnostics);

}  // namespace oclc::compiler
