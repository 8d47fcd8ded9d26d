#pragma once

#include <optional>
#include <string>
#include <vector>

#include "job/diagnostic.hpp"

namespace oclc::targets::amd {

/// A processor and the features that code for it insists on: "gfx90a:sramecc+:xnack-".
struct TargetId {
  std::string processor;
  std::vector<std::string> features;  ///< As LLVM names them, sorted by name: "+sramecc", "-xnack".
  unsigned generation = 0;            ///< 9 for gfx90a, 10 for gfx1030.
  bool hasImages = false;
  bool hasWave32 = false;
  bool hasFastDenormals = false;  ///< Without them, the driver flushes float denormals by default.

  std::string text() const;
};

/// Those that LLVM knows, the oldest first.
std::vector<std::string> knownProcessors();

/// Returns nothing, with Status::BadCommand, for an unknown processor or feature.
std::optional<TargetId> parseTargetId(const std::string& text, Diagnostics& diagnostics);

}  // namespace oclc::targets::amd
