#pragma once

#include "bundle/artifact.hpp"
#include "job/diagnostic.hpp"
#include "job/job.hpp"

// Whether the device of a job's profile can run it. Each does nothing for a job without a profile.
namespace oclc::analysis {

struct Unit;

/// Before the source is read: whether the device has its version of OpenCL C.
void checkLanguageVersion(const Job& job, Log& log);

/// Whether each kernel fits the device's memories, arguments and work-groups. The front end has already
/// refused the types and functions that the device lacks, so only SPIR-V is searched for them here.
void checkProfileLimits(const Job& job, Unit& unit, const bundle::Reflection& reflection, Log& log);

/// After the build: whether the device takes the artifact's address bits, byte order and SPIR-V version.
void checkArtifactFits(const Job& job, const bundle::Artifact& artifact, Log& log);

/// Adds to each of Clang's errors about a missing extension that it is the profile which lacks it.
void blameProfile(const Job& job, Log& log);

}  // namespace oclc::analysis
