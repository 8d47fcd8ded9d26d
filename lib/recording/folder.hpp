#pragma once

#include "job/job.hpp"
#include "recording/build.hpp"

namespace oclc::recording {

/// A recording on disk. Any number of processes and threads may add to one: each file's name follows from
/// what it describes, and it appears whole. Every function throws a Failure that names the file at fault.
class Folder {
 public:
  /// Refuses what is no recording.
  explicit Folder(std::string path);
  /// Makes one where there is none.
  static Folder create(const std::string& path);

  const std::string& path() const { return path_; }

  /// The names of the builds that start so, sorted.
  std::vector<std::string> builds(std::string_view prefix = "") const;
  /// Refuses a description that was changed, for its bundle would no longer be its own.
  Build read(const std::string& build) const;
  std::vector<Sighting> sightings(const std::string& build) const;
  std::optional<Sighting> sighting(const std::string& build, const std::string& device) const;

  std::string buildPath(const std::string& build) const { return path_ + "/builds/" + build; }
  std::string bundlePath(const std::string& build) const { return buildPath(build) + "/program.oclb"; }
  std::string descriptionPath(const std::string& build) const { return buildPath(build) + "/build.json"; }
  std::string sourcePath(const std::string& build, size_t unit) const;
  /// `name` is the path or name by which the header was included.
  std::string headerPath(const std::string& digest, const std::string& name) const;
  std::string profilePath(const std::string& device) const { return path_ + "/devices/" + device + ".json"; }

  void addHeader(const std::string& name, std::string_view text) const;
  /// Its headers must have been added. `sources` has the text of each unit. Returns whether it is new.
  bool add(const Build& build, const std::vector<std::string_view>& sources) const;
  /// Keeps an earlier one that tells as much, so that recording again changes no file.
  void add(const std::string& build, const Sighting& sighting) const;
  /// Returns its name.
  std::string add(const bundle::Device& device) const;

 private:
  std::string sightingPath(const std::string& build, const std::string& device) const;

  std::string path_;
};

/// "nvidia-h200-0123abcd". Another driver's version gives another name.
std::string nameOf(const bundle::Device& device);

}  // namespace oclc::recording
