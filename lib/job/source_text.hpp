#pragma once

#include <map>
#include <string>

namespace oclc {

/// Source with its includes inlined and its conditionals kept.
struct SourceText {
  std::string text;
  /// The file that each name in a #line directive stands for. The names hold no absolute path.
  std::map<std::string, std::string> files;
};

}  // namespace oclc
