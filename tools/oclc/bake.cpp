#include <deque>

#include "bundle/fit.hpp"
#include "commands.hpp"
#include "compiler/all_architectures.hpp"
#include "compiler/bundling.hpp"
#include "console.hpp"
#include "device/drivers.hpp"
#include "files.hpp"
#include "job/command.hpp"
#include "planning.hpp"
#include "recorded_builds.hpp"
#include "recording/baked_bundle.hpp"
#include "report/escape.hpp"
#include "reporter.hpp"

namespace oclc::tool {
namespace {

constexpr const char* bakedWith = "bakedWith";

/// The layer gets a build log, and nothing is printed for people.
enum class Client { User, Layer };

class Baker {
 public:
  Baker(const Arguments& arguments, Client client)
      : arguments_(arguments), client_(client), reporter_(arguments, arguments.inputs(), {}) {
    StandardInput unused;
    common_ = planFrom(arguments, arguments.inputs(), unused);
    if (common_.targets.empty())
      throw usageError(
          "'oclc bake' needs a --target, such as device or cubin:sm_90; 'oclc devices' lists them");
    for (const TargetName& target : common_.targets)
      if (target.kind == bundle::ArtifactKind::Source)
        throw usageError("the application has the source already; bake for a target that is compiled");
    Job& job = common_.common;
    job.goal = Goal::BundleEntry;
    job.mustFitProfile = false;
    // Who bakes can seldom change the source. `oclc check` shows its warnings.
    if (client == Client::User) job.options.warningOptions = {"-w"};
    std::vector<std::string> words{"oclc " OCLC_VERSION};
    for (const Argument& argument : arguments.all())
      for (Opt option :
           {Opt::math_library, Opt::cuda_path, Opt::rocm_path, Opt::no_workaround, Opt::compress})
        if (argument.option == option) words.push_back(argument.name + argument.value);
    settings_ = report::join(words, " ");
  }

  Status run() {
    builds_ = recordedBuildsIn(arguments_.inputs().front());
    for (const RecordedBuild& build : builds_) {
      try {
        plan(build);
      } catch (const Failure& failure) {
        if (failure.status == Status::Missing) throw;
        auto [job, result] = build.failedJob(failure);
        addToReport(job, result);
        failed_.insert(&build);
      }
    }
    scheduler::run(jobs_, settingsFrom(arguments_), [&](size_t index, const Job& job, Result result) {
      finish(index, job, std::move(result));
    });
    if (client_ == Client::Layer) {
      printBuildLog(reporter_.run().status, log_);
      return Status::Done;
    }
    reporter_.showFindings(reporter_.run());
    printMessage(summary());
    return reporter_.finish();
  }

 private:
  struct Step {
    const RecordedBuild* build;
    compiler::Plan plan;
  };

  void plan(const RecordedBuild& build) {
    if (build.wasRefused()) return void(++refused_);
    const recording::BakedBundle baked(build.folder().bundlePath(build.name()), build.name());
    for (compiler::Plan& plan : build.plans(commonFor(build))) {
      const Job job = compiler::jobOf(plan, 0);
      auto isDone = [&](const bundle::Entry& entry) { return isResultOf(job, entry.artifact); };
      if (std::any_of(baked.entries().begin(), baked.entries().end(), isDone)) continue;
      auto isOfKind = [&](const bundle::Entry& entry) { return entry.artifact.kind == job.target.kind; };
      plan.isBuiltForKind = std::any_of(baked.entries().begin(), baked.entries().end(), isOfKind);
      jobs_.add(steps_.emplace_back(Step{&build, std::move(plan)}).plan);
    }
  }

  bool isResultOf(const Job& job, const bundle::Artifact& artifact) {
    auto hasSettings = [&](const bundle::Property& p) { return p.name == bakedWith && p.value == settings_; };
    if (artifact.target != job.target.text || artifact.profile != (job.profile ? job.profile->name : "") ||
        std::none_of(artifact.properties.begin(), artifact.properties.end(), hasSettings))
      return false;
    if (artifact.kind != bundle::ArtifactKind::DeviceBinary) return true;
    Diagnostics unused;  // The job will say so, if the device is missing.
    auto chosen = device::chooseDevice(listing(), job.target.argument, unused);
    return chosen && bundle::formatMisfit(artifact, chosen->device).empty();
  }

  /// A plain `device` is each installed device that the build was recorded on, if there is one.
  compiler::Plan commonFor(const RecordedBuild& build) {
    compiler::Plan plan = common_;
    auto plain = std::find_if(plan.targets.begin(), plan.targets.end(),
                              [](const TargetName& target) { return target.text == "device"; });
    if (plain == plan.targets.end()) return plan;
    std::vector<TargetName> recorded;
    for (const Profile& profile : build.profiles()) {
      for (const auto& [index, installed] : device::allDevices(listing())) {
        if (installed.platform != profile.device.platform || installed.name != profile.device.name) continue;
        TargetName target = *plain;
        target.argument = std::to_string(index);
        auto isSame = [&](const TargetName& known) { return known.argument == target.argument; };
        if (std::none_of(recorded.begin(), recorded.end(), isSame)) recorded.push_back(target);
        break;
      }
    }
    if (!recorded.empty()) plan.targets.insert(plan.targets.erase(plain), recorded.begin(), recorded.end());
    return plan;
  }

  const device::Listing& listing() {
    Diagnostics diagnostics;
    if (!listing_) listing_ = device::listDevices(common_.common.limits.seconds, diagnostics);
    if (!listing_) throw Failure(Status::Missing, report::messageWithNotes(diagnostics.all().front()));
    return *listing_;
  }

  void addToReport(const Job& job, Result& result) {
    reporter_.add(job, result);
    if (client_ == Client::Layer)
      log_.insert(log_.end(), result.diagnostics.begin(), result.diagnostics.end());
  }

  void finish(size_t index, const Job& job, Result result) {
    const auto& [build, plan] = steps_[index];
    addToReport(job, result);
    if (client_ == Client::User)
      showStep(index + 1, steps_.size(), build->name() + " for " + job.target.text);
    if (result.status != Status::Done)
      failed_.insert(build);
    else if (compiler::isSkipped(plan, job, result))
      skipped_.insert(job.target.text);
    else
      unstored_.push_back(std::move(result));
    if (index + 1 == jobs_.endOfTargets(index) && !unstored_.empty()) store(*build, plan);
  }

  /// Each build is stored at once, so that an interrupted bake loses little.
  void store(const RecordedBuild& build, const compiler::Plan& plan) {
    const std::string path = build.folder().bundlePath(build.name());
    recording::BakedBundle baked(path, build.name());
    for (Result& result : std::exchange(unstored_, {})) {
      result.artifact.properties.push_back({bakedWith, settings_});
      baked.add(std::move(result.artifact), std::move(result.bytes));
    }
    baked_.insert(&build);
    bundle::Program program = compiler::programOf(plan);
    program.name = build.name();
    auto compression = arguments_.has(Opt::compress) ? bundle::Compression::Zstd : bundle::Compression::None;
    writeFile(path, bundle::write(program, baked.entries(), compression));
  }

  std::string summary() {
    for (const RecordedBuild* build : failed_) baked_.erase(build);
    std::string text =
        "oclc: " + report::counted(builds_.size(), "build") + ", " + std::to_string(baked_.size()) + " baked";
    auto add = [&](size_t count, const char* words) {
      if (count != 0) text += ", " + std::to_string(count) + words;
    };
    add(builds_.size() - baked_.size() - failed_.size() - refused_, " up to date");
    add(refused_, " that the driver refused");
    add(failed_.size(), " failed");
    if (!skipped_.empty())
      text += "; some cannot be built for " + report::join({skipped_.begin(), skipped_.end()}, ", ");
    return text + "\n";
  }

  const Arguments& arguments_;
  Client client_;
  Reporter reporter_;
  std::vector<Diagnostic> log_;
  compiler::Plan common_;
  std::string settings_;  ///< All but the target that decides an artifact.
  std::vector<RecordedBuild> builds_;
  std::deque<Step> steps_;
  scheduler::JobList jobs_;
  std::optional<device::Listing> listing_;
  std::set<const RecordedBuild*> baked_;
  std::set<const RecordedBuild*> failed_;
  std::vector<Result> unstored_;
  std::set<std::string> skipped_;  ///< Targets.
  size_t refused_ = 0;
};

}  // namespace

Status bakeCommand(const Arguments& arguments) {
  if (arguments.inputs().size() != 1)
    throw usageError("'oclc bake' takes one folder, which 'oclc record' has made");
  return Baker(arguments, Client::User).run();
}

Status bakeForLayerCommand(const Arguments& arguments) { return Baker(arguments, Client::Layer).run(); }

}  // namespace oclc::tool
