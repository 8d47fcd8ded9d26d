#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Which of Intel's GPUs take which zebins. A driver that is given another's compiles it anew, and says so
// only in its log.
namespace oclc::bundle {

/// A GPU as ocloc names it, from CL_DEVICE_IP_VERSION_INTEL and CL_DEVICE_ID_INTEL: "12.55.8", or for an
/// older driver a name such as "skl". Empty if they do not tell.
std::string intelArchitecture(uint32_t ipVersion, uint32_t deviceId);

/// From worst to best.
enum class IntelFit {
  None,
  Unknown,     ///< One of the two does not tell its architecture.
  Revision,    ///< Another revision of the same design, which the driver may compile anew.
  Compatible,  ///< The driver runs it as it is.
  Exact,
};

/// How a zebin for an IP version suits a GPU that intelArchitecture() has named.
IntelFit intelFit(std::string_view ipVersion, std::string_view architecture);

}  // namespace oclc::bundle
