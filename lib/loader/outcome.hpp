#pragma once

#include <deque>
#include <mutex>

#include "bundle/reader.hpp"
#include "loader/driver.hpp"
#include "loader/request.hpp"

namespace oclc::loader {

/// Owns the text that its oclc_attempt points to, and so never moves.
class Record : public oclc_attempt {
 public:
  /// `kind` is the artifact's, or OCLC_KIND_CACHE for an entry that was built from it.
  Record(oclc_kind kind, const bundle::Artifact& artifact, const Build& build);
  Record(const Record&) = delete;
  Record& operator=(const Record&) = delete;

 private:
  std::string target_, variant_, profile_, description_, reason_, log_;
};

/// A program whose binary is yet to go into the cache.
struct PendingEntry {
  ProgramHandle program;
  std::string key;
  std::string folder;
  uint64_t limit = 0;
};

}  // namespace oclc::loader

struct oclc_result {
  /// Any thread may call it. Returns whether it stored the pending entry; the log hears why not.
  bool fillCache() const;

  oclc_status status = OCLC_SUCCESS;
  std::string name;  ///< Of the program, for messages.
  std::string message;
  oclc::loader::Logger log;
  cl_device_id device = nullptr;
  oclc::loader::ProgramHandle program;
  std::optional<oclc::loader::Record> origin;
  const oclc::bundle::StoredArtifact* artifact =
      nullptr;  ///< The origin's, for as long as its catalog lives.
  std::deque<oclc::loader::Record> attempts;
  std::vector<oclc::bundle::Define> defines;
  std::vector<oclc::bundle::LocalSize> localSizes;
  std::string supplied;
  unsigned subGroupSize = 0;

  mutable std::mutex pendingMutex;
  mutable oclc::loader::PendingEntry pending;
};
