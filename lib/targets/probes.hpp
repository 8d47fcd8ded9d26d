#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "device/protocol.hpp"

namespace oclc::targets {

struct IntelArchitecture {
  std::vector<std::string> deviceMacros;
  std::vector<std::string> macros;  ///< The others, as "NAME=value".
  std::string ipVersion;
  bool takesBindful = false;  ///< Whether ocloc lets its addressing mode be chosen.
};

/// What outside programs have said of this machine. Asking takes as long as a compile, so the targets of
/// one Compiler share the answers.
struct Probes {
  std::optional<oclc::device::Listing> devices;
  std::map<std::string, IntelArchitecture> intelArchitectures;  ///< By name and language version.
};

}  // namespace oclc::targets
