#include <algorithm>
#include <deque>
#include <set>
#include <utility>

#include "base/failure.hpp"
#include "batch.hpp"
#include "commands.hpp"
#include "compilation_database.hpp"
#include "compiler/tuned_plan.hpp"
#include "console.hpp"
#include "files.hpp"
#include "outputs.hpp"
#include "planning.hpp"
#include "reporter.hpp"

namespace oclc::tool {
namespace {

struct Work {
  std::deque<Output> outputs;
  std::set<std::string> folders;
  StandardInput standardInput;

  void add(const Arguments& arguments) {
    for (Output& output : outputsFrom(arguments, standardInput)) outputs.push_back(std::move(output));
    if (auto folder = arguments.value(Opt::output_dir)) folders.insert(*folder);
  }
};

Reporter reporterFor(const Work& work, const Arguments& arguments) {
  std::vector<std::string> read = arguments.values(Opt::batch);
  std::vector<std::string> written;
  std::set<std::string> entryFiles;
  for (const Output& output : work.outputs) {
    if (output.tuningFile) read.push_back(*output.tuningFile);
    if (output.entryFile && entryFiles.insert(*output.entryFile).second) written.push_back(*output.entryFile);
    for (const Input& input : output.plan.common.inputs) read.push_back(input.path);
    for (const Profile& profile : output.plan.profiles) read.push_back(profile.argument);
    for (std::string& file : output.files()) written.push_back(std::move(file));
  }
  return {arguments, read, written};
}

void finish(const Output& output, const std::vector<Result>& results, Reporter& reporter) {
  Status status = Status::Done;
  try {
    for (const Result& result : results) {
      status = std::max(status, result.status);
      checkNotOverwritten(result.dependencies, output.files());
    }
    if (status == Status::Done) output.write(results);
  } catch (const Failure& failure) {
    reporter.fail(failure.status, "output", failure.what());
    // A header that was named as the output must survive.
    if (failure.status == Status::BadCommand) return;
    status = std::max(status, failure.status);
  }
  if (status != Status::Done) output.remove();
}

}  // namespace

Status compileCommand(const Arguments& arguments) {
  Work work;
  forEachCommand(arguments, [&](const Arguments& command) { work.add(command); });
  scheduler::Settings settings = settingsFrom(arguments);
  Reporter reporter = reporterFor(work, arguments);
  for (const std::string& folder : work.folders) createFolder(folder);

  writeCompilationDatabases(work.outputs);

  std::deque<compiler::Plan> tunedPlans;
  scheduler::JobList jobs;
  std::vector<size_t> endsOfOutputs;
  for (const Output& output : work.outputs) {
    jobs.add(output.plan);
    for (compiler::Plan& tuned : tunedPlansOf(output.plan))
      jobs.add(tunedPlans.emplace_back(std::move(tuned)));
    endsOfOutputs.push_back(jobs.size());
  }

  auto output = work.outputs.begin();
  std::vector<Result> results;
  report::Run ofOutput;
  scheduler::run(jobs, settings, [&](size_t index, const Job& job, Result result) {
    reporter.add(job, result);
    ofOutput.add(job, result, "");
    results.push_back(std::move(result));
    if (index + 1 == endsOfOutputs[output - work.outputs.begin()]) {
      reporter.showFindings(std::exchange(ofOutput, {}));
      finish(*output++, results, reporter);
      results.clear();
      reporter.forgetShown();
    }
    showProgress(index + 1, jobs.size(), job.inputs.front().path);
  });
  reporter.showSummary();
  return reporter.finish();
}

}  // namespace oclc::tool
