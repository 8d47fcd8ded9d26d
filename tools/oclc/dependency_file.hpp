#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"

namespace oclc::tool {

/// What -MD, -MF, -MT, -MQ and -MP ask for.
struct DependencyFile {
  std::string path;
  std::string targets;  ///< As they stand in the rule.
  bool emptyRules = false;

  /// The first of `files` is the source.
  std::string text(const std::vector<std::string>& files) const;
};

std::optional<DependencyFile> dependencyFileFrom(const Arguments& arguments, const std::string& output);

}  // namespace oclc::tool
