#include "targets/nvidia/architecture.hpp"

#include <llvm/ADT/StringRef.h>

#include <algorithm>
#include <array>

#include "bundle/text.hpp"

namespace oclc::targets::nvidia {
namespace {

struct Known {
  unsigned capability;
  unsigned ptxVersion;
};

// Writing to a buffer image needs PTX 4.3, and LLVM does not know every later version.
constexpr std::array<Known, 20> known{{{50, 43},  {52, 43},  {53, 43},  {60, 50},  {61, 50},
                                       {62, 50},  {70, 60},  {72, 61},  {75, 63},  {80, 70},
                                       {86, 71},  {87, 74},  {88, 90},  {89, 78},  {90, 78},
                                       {100, 86}, {101, 86}, {103, 88}, {110, 90}, {120, 87}}};

/// The newest that every supported LLVM has. Later ones add nothing that OpenCL C can reach.
constexpr unsigned newestProcessor = 86;

Known atMost(unsigned capability) {
  return *std::find_if(known.rbegin(), known.rend(),
                       [&](Known entry) { return entry.capability <= capability; });
}

std::string nameOf(Known entry) { return "sm_" + std::to_string(entry.capability); }

}  // namespace

unsigned Architecture::processorCapability() const { return bundle::leadingNumber(processor.substr(3)); }

std::optional<Architecture> parseArchitecture(const TargetName& target, Diagnostics& diagnostics) {
  bool isCubin = target.kind == bundle::ArtifactKind::Cubin;
  std::string name = target.argument.empty() && !isCubin ? nameOf(known.front()) : target.argument;
  llvm::StringRef rest = name;
  unsigned capability = 0;
  bool wellFormed =
      rest.consume_front("sm_") && !bundle::startsWith(rest, "0") && !rest.consumeInteger(10, capability);
  // Only machine code may be for one chip (a) or family (f): the loader gives PTX to every later device.
  bool specific = isCubin && capability >= 90 && (rest == "a" || rest == "f");
  if (wellFormed && (rest.empty() || specific) && capability >= known.front().capability) {
    Known ptx = atMost(capability);
    Known processor = atMost(std::min(capability, newestProcessor));
    // ptxas is the judge of those that are newer than this table.
    if (ptx.capability == capability || capability > known.back().capability) {
      if (specific && ptx.capability == capability)
        return Architecture{name, name, std::max(ptx.ptxVersion, rest == "a" ? 80U : 88U), nameOf(processor),
                            processor.ptxVersion};
      return Architecture{name, nameOf(ptx), ptx.ptxVersion, nameOf(processor), processor.ptxVersion};
    }
  }

  if (name == "all") {
    diagnostics.fail(Status::BadCommand, "architecture", "there is no target '" + target.text + "'")
        .note(
            "PTX serves every later GPU too, so 'ptx' alone is for all of them; for machine code, use "
            "cubin:all");
    return std::nullopt;
  }
  std::string names;
  for (Known entry : known) names += nameOf(entry) + ", ";
  diagnostics
      .fail(Status::BadCommand, "architecture",
            name.empty() ? "the target 'cubin' needs an architecture, as in cubin:sm_90"
                         : "unknown NVIDIA architecture '" + name + "'")
      .note("the known ones are " + names + "and later ones");
  return std::nullopt;
}

}  // namespace oclc::targets::nvidia
