#include "recorded_builds.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "bundle/fit.hpp"
#include "bundle/option_fit.hpp"
#include "bundle/text.hpp"
#include "job/profile_file.hpp"
#include "planning.hpp"
#include "recording/view.hpp"
#include "report/escape.hpp"
#include "system/files.hpp"

namespace oclc::tool {
namespace {

/// What decides the code, in a form that can be compared.
std::set<std::string> meaningOf(const std::vector<compiler::Option>& recorded) {
  Options options;
  for (const compiler::Option& option : recorded) compiler::applyOption(option, options);
  std::set<std::string> meaning;
  for (std::string& option : driverOptions(options))
    if (bundle::changesMeaning(option) && option != "-cl-kernel-arg-info") meaning.insert(std::move(option));
  return meaning;
}

/// A link's own options only permit what these need not do.
void applyRecordedOptions(const recording::Build& build, Options& options) {
  const std::vector<compiler::Option> first = recordedOptions(build.units.front().options);
  for (const recording::Unit& unit : build.units)
    if (meaningOf(recordedOptions(unit.options)) != meaningOf(first))
      throw Failure(Status::BadInput,
                    "its objects were compiled with options that differ in more than -D and -I");
  std::vector<std::string> ownWarnings = std::exchange(options.warningOptions, {});
  for (const compiler::Option& option : first) compiler::applyOption(option, options);
  options.warningOptions.insert(options.warningOptions.end(), ownWarnings.begin(), ownWarnings.end());
}

bool couldLoad(const Profile& profile, const TargetName& target) {
  // The installed device describes itself.
  if (target.kind == bundle::ArtifactKind::DeviceBinary) return false;
  return bundle::formatMisfit({target.kind, target.text, target.argument}, profile.device).empty();
}

}  // namespace

std::vector<compiler::Option> recordedOptions(const std::string& text) {
  std::vector<std::string> words;
  for (const auto& [written, option] : bundle::splitOptions(text)) {
    bool isDefine = bundle::startsWith(option, "-D");
    if (isDefine && report::replaceAll(written, "\\\"", "").find('\\') != std::string::npos)
      throw Failure(Status::BadInput, "drivers differ in how they read the backslash in '" + written + "'");
    if (isDefine || bundle::startsWith(option, "-U") || bundle::startsWith(option, "-I")) continue;
    if (!bundle::startsWith(written, "-")) throw Failure(Status::BadInput, "'" + written + "' is no option");
    for (std::string& word : bundle::split(written, " ")) words.push_back(std::move(word));
  }
  std::vector<compiler::Option> options = optionsFrom(Arguments(Explain, words));
  for (const compiler::Option& option : options)
    if (!compiler::isDriverOption(option) && option.name != "-g")
      throw Failure(Status::BadInput, "'" + option.name + option.value + "' is no option of clBuildProgram");
  return options;
}

void checkOptionsSuitRecording(const Arguments& arguments) {
  const std::vector<OptionHelp> suitable = describeOptions(Bake);
  for (const Argument& argument : arguments.all()) {
    Options unused;
    bool changesBuild = compiler::applyOption({argument.name, argument.value}, unused);
    for (Opt option : {Opt::variant, Opt::tuning, Opt::config, Opt::for_target, Opt::c, Opt::o})
      changesBuild |= argument.option == option;
    if (changesBuild && argument.option != Opt::w && argument.option != Opt::W &&
        std::none_of(suitable.begin(), suitable.end(),
                     [&](const OptionHelp& o) { return o.name == argument.name; }))
      throw usageError("a recording has the application's own options, and takes no '" + argument.name + "'");
  }
}

std::vector<Profile> RecordedBuild::profiles() const {
  std::vector<Profile> all;
  for (const recording::Sighting& sighting : folder_.sightings(name_))
    all.push_back(loadProfile(folder_.profilePath(sighting.device)));
  return all;
}

std::vector<compiler::Plan> RecordedBuild::plans(const compiler::Plan& common) const {
  const recording::Build build = folder_.read(name_);
  Job job = common.common;
  job.inputs.clear();
  recording::addInputs(folder_, name_, build, job);
  applyRecordedOptions(build, job.options);
  const std::vector<Profile> devices = common.profiles.empty() ? profiles() : common.profiles;

  std::vector<compiler::Plan> plans;
  auto add = [&](const TargetName& target, const Profile* profile) {
    compiler::Plan& plan = plans.emplace_back(compiler::Plan{job});
    plan.targets = {target};
    if (common.optionalTargets.count(target.text) != 0) plan.optionalTargets = {target.text};
    if (profile) plan.profiles = {*profile};
  };
  if (common.targets.empty()) job.goal = Goal::SourceCheck;
  for (const TargetName& target : common.targets.empty() ? std::vector<TargetName>(1) : common.targets) {
    size_t before = plans.size();
    for (const Profile& profile : devices)
      if (common.targets.empty() || couldLoad(profile, target)) add(target, &profile);
    if (plans.size() == before) add(target, nullptr);
  }
  return plans;
}

bool RecordedBuild::wasRefused() const {
  const std::vector<recording::Sighting> sightings = folder_.sightings(name_);
  return !sightings.empty() &&
         std::all_of(sightings.begin(), sightings.end(),
                     [](const recording::Sighting& s) { return s.outcome && !s.outcome->built; });
}

std::pair<Job, Result> RecordedBuild::failedJob(const Failure& failure) const {
  Job job{{{folder_.sourcePath(name_, 0)}}};
  job.recordedBuild = folder_.buildPath(name_);
  job.goal = Goal::SourceCheck;
  Result result{Status::BadInput};
  result.diagnostics = {
      {Severity::Error, {folder_.descriptionPath(name_)}, failure.what(), "recorded-build"}};
  return {job, result};
}

std::vector<RecordedBuild> recordedBuildsIn(const std::string& path) {
  if (system::isFile(path + "/build.json")) {
    const std::filesystem::path own = std::filesystem::canonical(path);
    return {{recording::Folder(std::filesystem::proximate(own.parent_path().parent_path())), own.filename()}};
  }
  const recording::Folder folder(path);
  std::vector<RecordedBuild> builds;
  for (const std::string& name : folder.builds()) builds.emplace_back(folder, name);
  if (builds.empty()) throw Failure(Status::BadInput, "the recording '" + path + "' has no build yet");
  return builds;
}

}  // namespace oclc::tool
