#pragma once

#include "arguments.hpp"
#include "compiler/plan.hpp"
#include "job/result.hpp"
#include "recording/folder.hpp"

// What `oclc bake` and `oclc check` make of a recording.
namespace oclc::tool {

/// The options of clBuildProgram, but for -D, -U and -I. Throws a Failure for one that oclc does not know.
std::vector<compiler::Option> recordedOptions(const std::string& text);

/// Throws a usage error for an option that would make a build another than the application's.
void checkOptionsSuitRecording(const Arguments& arguments);

/// One build of a recording.
class RecordedBuild {
 public:
  /// Reads no file yet.
  RecordedBuild(recording::Folder folder, std::string name)
      : folder_(std::move(folder)), name_(std::move(name)) {}

  const recording::Folder& folder() const { return folder_; }
  const std::string& name() const { return name_; }

  // These three throw a Failure where the build is damaged or cannot be compiled as it was recorded.

  /// Of the devices that it was recorded on.
  std::vector<Profile> profiles() const;

  /// One plan, of one job, for each target and profile of `common`, whose options they add to the build's.
  /// Without a profile, a target gets that of each recorded device that could load it. Without a target, the
  /// source is checked for each profile.
  std::vector<compiler::Plan> plans(const compiler::Plan& common) const;

  /// Whether each driver that was asked to build it refused.
  bool wasRefused() const;

  /// A job and its result, for reports, where there is no plan.
  std::pair<Job, Result> failedJob(const Failure& failure) const;

 private:
  recording::Folder folder_;
  std::string name_;
};

/// All those of a recording, or the one whose own folder this is.
std::vector<RecordedBuild> recordedBuildsIn(const std::string& path);

}  // namespace oclc::tool
