#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "report/budget.hpp"
#include "report/repository.hpp"
#include "report/run.hpp"
#include "report/text.hpp"

namespace oclc::tool {

/// Does what --report, --baseline and --budget ask, for compiling and for `check`.
class Reporter {
 public:
  /// `inputs` and `outputs` are the command's own. Throws a usage error where they or the reports collide.
  Reporter(const Arguments& arguments, const std::vector<std::string>& inputs,
           std::vector<std::string> outputs);

  /// Records a job. Its result turns into a failure where it is over a budget.
  void add(const Job& job, Result& result);
  /// Records a job with what its kernel did when it ran.
  void addRun(const Job& job, const Result& result, const std::string& command);
  /// Shows and records a fault that belongs to no job.
  void fail(Status status, const std::string& rule, const std::string& message);

  /// Prints the run's findings to standard error, unless a text report will print them.
  void showFindings(const report::Run& run) const;
  /// The same for diagnostics that name their variant by themselves.
  void showDiagnostics(const std::vector<Result>& results) const;
  /// Prints to standard output, or to standard error where a report goes there.
  void show(const std::string& text) const;
  /// Drops the jobs so far, but for their status, unless a report, a budget or a baseline needs them.
  void forgetShown();
  /// Prints the changes from the baseline, and `matrix`, where they disturb no report.
  void showSummary(const std::string& matrix = "") const;
  /// Writes the reports, and returns the status of the whole run.
  Status finish();

  const report::Run& run() const { return run_; }

 private:
  struct Request {
    std::string format;
    std::string path;
  };

  bool prints(std::string_view format) const;
  std::string forLog(const std::string& text) const;
  std::string render(const Request& request, const report::Run& relative) const;
  void checkBudgetsCanFail();

  std::vector<Request> requests_;
  std::vector<report::Budget> budgets_;
  std::optional<report::Baseline> baseline_;
  std::string budgetOptions_;  ///< Those that a command needs to reproduce a failure.
  bool outputIsTaken_ = false;
  bool baselineMatched_ = false;
  report::Repository repository_;
  std::set<std::string> dependencies_;
  report::Run run_;
};

}  // namespace oclc::tool
