#include "commands.hpp"
#include "console.hpp"
#include "failure.hpp"
#include "planning.hpp"
#include "report/formats.hpp"
#include "reporter.hpp"

namespace oclc::tool {

Status checkCommand(const Arguments& arguments) {
  std::vector<std::string> read = arguments.inputs();
  if (read.empty()) throw usageError("no input files; see 'oclc check --help'");
  std::vector<Job> jobs;
  for (const std::string& input : arguments.inputs()) {
    scheduler::Plan plan = planFrom(arguments, {input});
    if (plan.targets.empty()) {
      plan.targets.emplace_back();
      if (!plan.profiles.empty() && plan.common.goal == Goal::Program) plan.common.goal = Goal::SourceCheck;
    }
    for (Job& job : scheduler::expand(plan)) jobs.push_back(std::move(job));
  }
  for (std::string& profile : arguments.values(Opt::profile)) read.push_back(std::move(profile));

  Reporter reporter(arguments, read, {});
  scheduler::run(jobs, settingsFrom(arguments), [&](size_t index, Result result) {
    reporter.add(jobs[index], result);
    showProgress(index + 1, jobs.size(), jobs[index].inputs.front().path);
  });
  reporter.showFindings(reporter.run());
  reporter.showSummary(report::matrixText(reporter.run()));
  return reporter.finish();
}

}  // namespace oclc::tool
