#pragma once

#include <chrono>
#include <optional>

#include "scheduler/portable_paths.hpp"
#include "scheduler/recording_files.hpp"

namespace oclc::scheduler {

/// A job's place in the compile cache. Nothing here fails: a cache that cannot be read or written only
/// costs time. Entries are replaced whole, so any number of processes may share a folder.
class CacheSlot {
 public:
  /// `toolchain` lists the target's libraries and tools.
  CacheSlot(const std::string& folder, const Job& job, const std::vector<std::string>& toolchain);

  /// A result for which every path that was asked for still has the same contents, or none.
  std::optional<Result> find() const;

  void store(Result result, const RecordingFiles::Record& record) const;

 private:
  std::optional<Result> read(const std::string& path) const;

  PortablePaths paths_;
  std::string stem_;
  bool showsPaths_;
};

/// Removes the entries that were used longest ago from each part of the cache that has grown since `since`.
void trimCache(const std::string& folder, unsigned sizeMib, std::chrono::system_clock::time_point since);

}  // namespace oclc::scheduler
