#pragma once

#include <string>
#include <vector>

#include "job/job.hpp"
#include "job/result.hpp"

namespace oclc::scheduler {

/// Takes the place of a checkout out of a job's paths, and puts another's back in. Every path that a compile
/// forms starts with a root: the folder of an input or a forced include, or an include folder.
class PortablePaths {
 public:
  explicit PortablePaths(const Job& job);

  /// The job, with each absolute root replaced by a mark and by its place relative to the first input.
  const Job& job() const { return job_; }

  std::string toPortable(const std::string& path) const;
  std::string fromPortable(const std::string& path) const;
  void toPortable(Result& result) const;
  void fromPortable(Result& result) const;

  /// Whether text names an absolute root, or asks for a file's name.
  bool dependsOnPlace(std::string_view text) const;

  /// The absolute roots as __FILE__ and debug information would show them.
  std::string place() const;

 private:
  Job job_;
  std::vector<PrefixMapping> prefixMap_;
  std::vector<std::string> roots_;
};

}  // namespace oclc::scheduler
