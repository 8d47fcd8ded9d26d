#include <deque>

#include "base/failure.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "planning.hpp"
#include "report/formats.hpp"
#include "reporter.hpp"

namespace oclc::tool {

Status checkCommand(const Arguments& arguments) {
  std::vector<std::string> read = arguments.inputs();
  if (read.empty()) throw usageError("no input files; see 'oclc check --help'");
  std::deque<compiler::Plan> plans;
  scheduler::JobList jobs;
  StandardInput standardInput;
  for (const std::string& input : arguments.inputs()) {
    compiler::Plan& plan = plans.emplace_back(planFrom(arguments, {input}, standardInput));
    if (plan.targets.empty()) {
      plan.targets.emplace_back();
      if (!plan.profiles.empty() && plan.common.goal == Goal::Program) plan.common.goal = Goal::SourceCheck;
    }
    jobs.add(plan);
  }
  for (std::string& profile : arguments.values(Opt::profile)) read.push_back(std::move(profile));

  Reporter reporter(arguments, read, {});
  scheduler::run(jobs, settingsFrom(arguments), [&](size_t index, const Job& job, Result result) {
    reporter.add(job, result);
    showProgress(index + 1, jobs.size(), job.inputs.front().path);
  });
  reporter.showFindings(reporter.run());
  reporter.showSummary(report::matrixText(reporter.run()));
  return reporter.finish();
}

}  // namespace oclc::tool
