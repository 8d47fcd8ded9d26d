#pragma once

#include <optional>
#include <string>

#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace oclc::targets::nvidia {

/// What a ptx: or cubin: target's argument means to each tool. PTX versions are numbered as 63 for 6.3.
struct Architecture {
  std::string name;       ///< As the user wrote it, and as ptxas gets it.
  std::string ptxTarget;  ///< The same, unless it is newer than any that oclc knows.
  unsigned ptxVersion;    ///< The lowest that has the PTX target, since a driver refuses any above its own.
  std::string processor;  ///< What LLVM writes code for, which runs on every later one.
  unsigned processorPtxVersion;

  unsigned processorCapability() const;  ///< 86 for sm_86.
};

/// Returns nothing, with Status::BadCommand, for a name that is no architecture.
std::optional<Architecture> parseArchitecture(const TargetName& target, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
