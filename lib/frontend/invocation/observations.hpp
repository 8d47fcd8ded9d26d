#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "job/diagnostic.hpp"

namespace oclc::frontend {

/// One inclusion of a file. The same file may be included again with other branches taken.
struct Inclusion {
  std::string path;
  std::string text;
  bool entered = true;  ///< False where an include guard spared reading it; it then has no text.
  std::map<size_t, std::unique_ptr<Inclusion>> children;  ///< By an offset within the directive.
  std::vector<std::pair<size_t, size_t>> skipped;         ///< The branches not taken, as offsets.
};

/// A macro that the source tested and did not define itself.
struct MacroTest {
  bool defined = false;
  Location location;
};

inline constexpr size_t maxMacroExpansions = 20000000;

/// What the preprocessor was seen to do with the user's source.
struct Observations {
  std::vector<std::string> dependencies;
  std::optional<Location> runawayMacro;  ///< Where maxMacroExpansions was passed.

  // The rest is gathered only on request, for it costs a call for each token.
  std::vector<std::unique_ptr<Inclusion>> roots;  ///< The forced includes, then the source.
  std::vector<uint32_t> identifiers;              ///< As hashes, in no order.
  std::map<std::string, MacroTest> tests;
  bool usesVersion = false;  ///< Whether the value of __OPENCL_VERSION__ was read.
  bool hasDoubleLiteral = false;
};

enum class Detail { Dependencies, Everything };

}  // namespace oclc::frontend
