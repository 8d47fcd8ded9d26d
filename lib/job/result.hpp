#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "bundle/artifact.hpp"
#include "job/diagnostic.hpp"

namespace oclc {

struct Result {
  Status status = Status::Done;
  bundle::Artifact artifact;
  std::string bytes;
  std::vector<std::string> dependencies;  ///< Every file of the user's that was read.
  std::vector<Diagnostic> diagnostics;
  std::string toolLog;  ///< What a driver or an outside tool printed, unchanged.
  std::map<std::string, Location> kernelLocations;
};

using RewritePath = std::function<std::string(const std::string&)>;

/// Replaces the path of each dependency and each place.
void rewritePaths(Result& result, const RewritePath& rewrite);

/// The rules of diagnostics that say why a job ended with Status::Crash.
namespace rules {
inline constexpr const char* crash = "crash";
inline constexpr const char* timeout = "timeout";
inline constexpr const char* memoryLimit = "memory-limit";
}  // namespace rules

}  // namespace oclc
