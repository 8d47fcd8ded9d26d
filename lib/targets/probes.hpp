#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "device/protocol.hpp"

namespace oclc::targets {

namespace native {
class Library;
}

struct IntelArchitecture {
  std::vector<std::string> deviceMacros;
  std::vector<std::string> macros;  ///< The others, as "NAME=value".
  std::string ipVersion;
  bool takesBindful = false;  ///< Whether ocloc lets its addressing mode be chosen.
};

/// What has been learnt from this machine's programs and libraries. That takes as long as a compile, so the
/// targets of one Compiler share it.
struct Probes {
  std::optional<oclc::device::Listing> devices;
  std::map<std::string, IntelArchitecture> intelArchitectures;        ///< By name and language version.
  std::map<std::string, std::shared_ptr<native::Library>> libraries;  ///< By path.

  /// The last PTX, and all that decided it. The architectures from sm_86 on differ only in what ptxas does.
  struct {
    std::string inputs;
    std::string text;
  } lastPtx;
};

}  // namespace oclc::targets
