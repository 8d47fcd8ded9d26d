#include <algorithm>
#include <deque>
#include <set>
#include <sstream>
#include <utility>

#include "base/failure.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "files.hpp"
#include "job/command.hpp"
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

/// Each line continues the arguments that stand beside --batch.
Work readBatch(const std::string& path, const Arguments& common) {
  if (!common.inputs().empty()) throw usageError("with --batch, the inputs belong in '" + path + "'");
  Work work;
  std::string text = readText(path, Status::BadCommand);
  char lineEnd = text.find('\n') == std::string::npos ? '\r' : '\n';
  std::istringstream lines(text);
  unsigned number = 0;
  for (std::string line; std::getline(lines, line, lineEnd);) {
    ++number;
    try {
      auto words = splitCommand(line);
      if (!words) throw usageError("the line ends inside a quotation");
      if (words->empty()) continue;
      Arguments own(Compile, std::move(*words));
      for (const Argument& argument : own.all())
        for (Opt shared : {Opt::batch, Opt::j, Opt::cache_dir, Opt::cache_size, Opt::report, Opt::report_root,
                           Opt::baseline, Opt::budget})
          if (argument.option == shared)
            throw usageError("'" + argument.name + "' is for the whole batch, not for one line");
      work.add(common.with(own));
    } catch (const Failure& failure) {
      throw Failure(failure.status, path + ":" + std::to_string(number) + ": " + failure.what());
    }
  }
  return work;
}

Reporter reporterFor(const Work& work, const Arguments& arguments) {
  std::vector<std::string> read = arguments.values(Opt::batch);
  std::vector<std::string> written;
  for (const Output& output : work.outputs) {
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
  if (auto batch = arguments.value(Opt::batch))
    work = readBatch(*batch, arguments);
  else
    work.add(arguments);
  scheduler::Settings settings = settingsFrom(arguments);
  Reporter reporter = reporterFor(work, arguments);
  for (const std::string& folder : work.folders) createFolder(folder);

  scheduler::JobList jobs;
  for (const Output& output : work.outputs) jobs.add(output.plan);

  auto output = work.outputs.begin();
  std::vector<Result> results;
  report::Run ofOutput;
  scheduler::run(jobs, settings, [&](size_t index, const Job& job, Result result) {
    reporter.add(job, result);
    ofOutput.add(job, result, "");
    results.push_back(std::move(result));
    if (results.size() == compiler::countJobs(output->plan)) {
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
