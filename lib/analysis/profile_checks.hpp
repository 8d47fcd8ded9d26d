#pragma once

#include "bundle/artifact.hpp"
#include "job/diagnostic.hpp"
#include "job/job.hpp"

// Whether the device of a job's profile can run it. Each does nothing for a job without a profile.
namespace oclc::analysis {

struct Unit;

/// Before the source is read: whether the device has its version of OpenCL C.
void checkLanguageVersion(const Job& job, Diagnostics& diagnostics);

/// Whether each kernel fits the device's memories, arguments and work-groups. The front end has already
/// refused the types and functions that the device lacks, so only SPIR-V is searched for them here.
void checkProfileLimits(const Job& job, Unit& unit, const bundle::Reflection& reflection,
                        Diagnostics& diagnostics);

/// Adds to each of Clang's errors about a missing extension that it is the profile which lacks it.
void blameProfile(const Job& job, Diagnostics& diagnostics);

/// "profile 'NAME'", for messages.
std::string named(const Profile& profile);

/// "1.0, 1.2" or "none", for messages.
std::string listed(std::vector<uint32_t> versions);

/// What is wrong with the program as a whole is shown on its first line, where CI services can show it.
Location startOf(const Job& job);

}  // namespace oclc::analysis
