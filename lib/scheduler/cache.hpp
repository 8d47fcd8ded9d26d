#pragma once

#include <chrono>
#include <map>

#include "compiler/compiler.hpp"
#include "scheduler/recording_files.hpp"

namespace oclc::scheduler {

/// The compile cache. Nothing here fails: a cache that cannot be read or written only costs time. Entries
/// are replaced whole, so any number of processes may share a folder.
class Cache : public compiler::ResultCache {
 public:
  explicit Cache(std::string folder);

  Result findOrBuild(const Job& job, const std::vector<std::string>& toolchain, Reads reads,
                     Build build) override;

  /// Removes the entries that were used longest ago from each part that has grown since `since`.
  void trim(unsigned sizeMib, std::chrono::system_clock::time_point since) const;

 private:
  std::string keyOf(const Job& job, Job portable, const std::vector<std::string>& toolchain);

  std::string folder_;
  std::string buildIds_;
  std::map<std::string, std::string> toolHashes_;   ///< Tools are large, and do not change while oclc runs.
  llvm::IntrusiveRefCntPtr<RecordingFiles> files_;  ///< What the last compilation read.
};

}  // namespace oclc::scheduler
