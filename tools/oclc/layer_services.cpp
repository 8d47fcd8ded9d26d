// What the layer asks of oclc about a source that is not yet in a recording.

#include "commands.hpp"
#include "compiler/viewed_files.hpp"
#include "console.hpp"
#include "files.hpp"
#include "recorded_builds.hpp"
#include "recording/include_search.hpp"
#include "recording/view.hpp"
#include "scheduler/scheduler.hpp"
#include "system/scratch.hpp"

namespace oclc::tool {
namespace {

/// Without the options, other than defines and folders of includes.
Job jobWithOpenInput(const recording::IncludeSearch& search, const system::ScratchFolder& scratch) {
  std::map<std::string, std::string> headers;
  for (const auto& [name, text] : search.headers)
    headers.emplace(name, scratch.write(std::to_string(headers.size()), text));
  Job job;
  job.profile = Profile{"", "", search.device};
  recording::addOpenInput(scratch.write("source.cl", search.source), search.options, headers, job);
  return job;
}

void applyOptionsOf(const recording::IncludeSearch& search, Job& job) {
  for (const compiler::Option& option : recordedOptions(search.options))
    compiler::applyOption(option, job.options);
}

}  // namespace

Status searchIncludesCommand() {
  const recording::IncludeSearch search = recording::decodeSearch(readFile("-"));
  const system::ScratchFolder scratch;
  Job job = jobWithOpenInput(search, scratch);
  try {
    applyOptionsOf(search, job);
  } catch (const Failure&) {
    job.options = {};  // It is recorded all the same, and the bake names the option.
  }
  std::set<std::string> paths;
  for (const std::string& path : compiler::listLookups(job)) paths.insert(recording::recordedPath(path));
  print(recording::encode(paths));
  return Status::Done;
}

Status checkObjectCommand() {
  const recording::IncludeSearch search = recording::decodeSearch(readFile("-"));
  const system::ScratchFolder scratch;
  compiler::Plan plan{jobWithOpenInput(search, scratch)};
  applyOptionsOf(search, plan.common);
  plan.common.target = *parseTargetName("source");
  plan.common.goal = Goal::Object;
  plan.common.mustFitProfile = false;
  scheduler::JobList jobs;
  jobs.add(plan);
  scheduler::run(jobs, {}, [](size_t, const Job& job, Result result) {
    rewritePaths(result, [&](const std::string& path) {
      return path == job.inputs.front().path ? "<source>" : recording::recordedPath(path);
    });
    printBuildLog(result.status, result.diagnostics);
  });
  return Status::Done;
}

void printBuildLog(Status status, const std::vector<Diagnostic>& diagnostics) {
  std::string log;
  for (const Diagnostic& diagnostic : diagnostics) log += report::renderText(diagnostic, report::Color::Off);
  print(std::to_string(static_cast<int>(status)) + log);
}

}  // namespace oclc::tool
