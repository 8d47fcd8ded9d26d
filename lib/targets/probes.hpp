#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "device/protocol.hpp"

namespace oclc::targets {

struct IntelArchitecture {
  std::vector<std::string> deviceMacros;
  std::string ipVersion;
};

/// What outside programs have said of this machine. Asking takes as long as a compile, so the targets of
/// one Compiler share the answers.
struct Probes {
  std::optional<oclc::device::Listing> devices;
  std::map<std::string, IntelArchitecture> intelArchitectures;
};

}  // namespace oclc::targets
