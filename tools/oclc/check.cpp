#include <deque>

#include "base/failure.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "compiler/tuned_plan.hpp"
#include "console.hpp"
#include "files.hpp"
#include "planning.hpp"
#include "recorded_builds.hpp"
#include "report/formats.hpp"
#include "reporter.hpp"

namespace oclc::tool {

namespace {

/// A line of a batch may be that of a compile. Its output is left aside, but still tells what is linked.
std::vector<std::vector<std::string>> programsOf(const Arguments& command) {
  std::vector<std::string> inputs = command.inputs();
  if (inputs.empty()) throw usageError("no input files; see 'oclc check --help'");
  if (command.has(Opt::E)) throw usageError("-E checks nothing");
  if (command.has(Opt::o)) return {inputs};
  std::vector<std::vector<std::string>> programs;
  programs.reserve(inputs.size());
  for (const std::string& input : inputs) programs.push_back({input});
  return programs;
}

}  // namespace

Status checkCommand(const Arguments& arguments) {
  std::vector<std::string> read;
  std::deque<compiler::Plan> plans;
  scheduler::JobList jobs;
  StandardInput standardInput;
  std::vector<std::pair<Job, Result>> unplanned;
  auto addRecording = [&](const Arguments& command, const std::string& folder) {
    checkOptionsSuitRecording(command);
    compiler::Plan common = planFrom(command, {folder}, standardInput);
    for (const RecordedBuild& build : recordedBuildsIn(folder)) {
      try {
        for (compiler::Plan& plan : build.plans(common)) jobs.add(plans.emplace_back(std::move(plan)));
      } catch (const Failure& failure) {
        unplanned.push_back(build.failedJob(failure));
      }
    }
  };
  forEachCommand(arguments, [&](const Arguments& command) {
    for (const std::vector<std::string>& inputs : programsOf(command)) {
      read.insert(read.end(), inputs.begin(), inputs.end());
      if (isFolder(inputs.front())) {
        addRecording(command, inputs.front());
        continue;
      }
      compiler::Plan& plan = plans.emplace_back(planFrom(command, inputs, standardInput));
      if (plan.targets.empty()) {
        plan.targets.emplace_back();
        if (!plan.profiles.empty() && plan.common.goal == Goal::Program) plan.common.goal = Goal::SourceCheck;
      }
      jobs.add(plan);
      for (compiler::Plan& tuned : tunedPlansOf(plan)) jobs.add(plans.emplace_back(std::move(tuned)));
    }
    for (Opt option : {Opt::profile, Opt::tuning})
      for (std::string& file : command.values(option)) read.push_back(std::move(file));
  });
  if (plans.empty() && unplanned.empty())
    throw usageError("the batch '" + *arguments.value(Opt::batch) + "' has nothing to check");
  for (std::string& batch : arguments.values(Opt::batch)) read.push_back(std::move(batch));

  Reporter reporter(arguments, read, {});
  for (auto& [job, result] : unplanned) reporter.add(job, result);
  scheduler::run(jobs, settingsFrom(arguments), [&](size_t index, const Job& job, Result result) {
    reporter.add(job, result);
    showProgress(index + 1, jobs.size(), job.inputs.front().path);
  });
  reporter.showFindings(reporter.run());
  reporter.showSummary(report::matrixText(reporter.run()));
  return reporter.finish();
}

}  // namespace oclc::tool
