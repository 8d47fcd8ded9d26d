#pragma once

#include <optional>
#include <string>
#include <vector>

#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace oclc::targets::nvidia {

/// The parts of a CUDA toolkit that oclc uses.
struct Toolkit {
  std::optional<std::string> ptxas;
  std::optional<std::string> libdevice;
};

/// Looks only in --cuda-path where that is given.
Toolkit findToolkit(const Options& options);

/// Where the built-in functions come from.
struct Libraries {
  std::string mathLibrary;         ///< "libdevice" or "libclc".
  std::vector<std::string> paths;  ///< The first that has a function serves.
};

/// Returns nothing, with the cause diagnosed, where a library is unknown or not installed.
std::optional<Libraries> chooseLibraries(const Options& options, const Toolkit& toolkit,
                                         Diagnostics& diagnostics);

/// Says where a part of the toolkit was looked for, and how to supply it.
void reportMissing(const std::string& what, const Options& options, Diagnostics& diagnostics);

}  // namespace oclc::targets::nvidia
