#include "reporter.hpp"

#include <algorithm>
#include <filesystem>

#include "base/failure.hpp"
#include "console.hpp"
#include "files.hpp"
#include "job/command.hpp"
#include "report/escape.hpp"
#include "report/formats.hpp"

namespace oclc::tool {
namespace {

report::Repository repositoryFrom(const Arguments& arguments, const std::vector<std::string>& inputs) {
  std::optional<std::string> root = arguments.value(Opt::report_root);
  if (!root) return report::Repository::around(inputs.empty() ? "." : inputs.front());
  if (!isFolder(*root)) throw usageError("--report-root '" + *root + "' is not a folder");
  return report::Repository(*root);
}

std::vector<report::Budget> budgetsFrom(const Arguments& arguments) {
  std::vector<report::Budget> budgets;
  for (const std::string& text : arguments.values(Opt::budget)) {
    budgets.push_back(report::parseBudget(text));
    if (budgets.back().kind != report::Budget::Kind::Absolute && !arguments.has(Opt::baseline))
      throw usageError("--budget " + text + " limits growth, and so needs --baseline");
  }
  return budgets;
}

std::optional<report::Baseline> baselineFrom(const Arguments& arguments) {
  std::optional<std::string> path = arguments.value(Opt::baseline);
  if (!path) return std::nullopt;
  return report::parseBaseline(readText(*path, Status::BadCommand), *path);
}

std::string budgetOptionsFrom(const Arguments& arguments) {
  std::vector<std::string> words;
  for (const Argument& argument : arguments.all())
    if (argument.option == Opt::budget || argument.option == Opt::baseline ||
        argument.option == Opt::report_root)
      words.insert(words.end(), {argument.name, argument.value});
  return joinCommand(words);
}

}  // namespace

Reporter::Reporter(const Arguments& arguments, const std::vector<std::string>& inputs,
                   std::vector<std::string> outputs)
    : budgets_(budgetsFrom(arguments)),
      baseline_(baselineFrom(arguments)),
      budgetOptions_(budgetOptionsFrom(arguments)),
      repository_(repositoryFrom(arguments, inputs)) {
  static const std::vector<std::string> formats{"text",     "json",   "sarif", "junit",
                                                "markdown", "github", "gitlab"};
  size_t documentsOnOutput = std::count(outputs.begin(), outputs.end(), "-");
  for (const std::string& value : arguments.values(Opt::report)) {
    size_t equals = value.find('=');
    Request request{value.substr(0, equals), equals == std::string::npos ? "-" : value.substr(equals + 1)};
    if (std::find(formats.begin(), formats.end(), request.format) == formats.end())
      throw usageError("unknown report '" + request.format + "'; the formats are " +
                       report::join(formats, ", "));
    if (request.path.empty()) throw usageError("'--report " + value + "' names no file");
    documentsOnOutput += request.path == "-" && request.format != "text" && request.format != "github";
    outputs.push_back(request.path);
    requests_.push_back(std::move(request));
  }
  size_t usersOfOutput = std::count(outputs.begin(), outputs.end(), "-");
  outputIsTaken_ = usersOfOutput > 0;
  if (baseline_) run_.changes.emplace();
  if (!requests_.empty() && documentsOnOutput > 0 && usersOfOutput > 1)
    throw usageError("only one document can go to standard output; write --report FORMAT=FILE");
  checkOutputs(inputs, outputs);
}

void Reporter::add(const Job& job, Result& result) {
  const report::Kernels* before = nullptr;
  if (baseline_) {
    auto entry = baseline_->find(report::baselineKey(repository_.relative(report::identify(job))));
    if (entry != baseline_->end()) before = &entry->second;
    baselineMatched_ |= before != nullptr;
  }
  bool built = result.status == Status::Done;
  report::enforce(budgets_, before, result);
  std::string command = reproductionCommand(job);
  if (built && result.status != Status::Done) command += " " + budgetOptions_;
  size_t index = run_.add(job, result, std::move(command));
  if (!requests_.empty()) dependencies_.insert(result.dependencies.begin(), result.dependencies.end());
  if (!baseline_ || !built) return;
  for (report::Change& change :
       report::compare(before ? *before : report::Kernels(), run_.checks[index].kernels, index))
    run_.changes->push_back(std::move(change));
}

void Reporter::addRun(const Job& job, const Result& result, const std::string& command) {
  run_.add(job, result, command);
  dependencies_.insert(result.dependencies.begin(), result.dependencies.end());
}

bool Reporter::prints(std::string_view format) const {
  return std::any_of(requests_.begin(), requests_.end(),
                     [&](const Request& request) { return request.format == format && request.path == "-"; });
}

std::string Reporter::forLog(const std::string& text) const {
  return prints("github") || std::getenv("GITHUB_ACTIONS") ? report::defuseWorkflowCommands(text) : text;
}

void Reporter::showFindings(const report::Run& run) const {
  if (!prints("text")) printMessage(forLog(report::findingsText(run, colorOf(stderr))));
}

void Reporter::showDiagnostics(const std::vector<Result>& results) const {
  if (!prints("text")) printMessage(forLog(diagnosticsText(results)));
}

void Reporter::show(const std::string& text) const { (outputIsTaken_ ? printMessage : print)(forLog(text)); }

void Reporter::forgetShown() {
  if (!requests_.empty() || !budgets_.empty() || baseline_) return;
  Status status = run_.status;
  run_ = {};
  run_.status = status;
}

void Reporter::showSummary(const std::string& matrix) const {
  if (prints("text")) return;
  std::string changes = report::changesText(run_);
  std::string text = changes + (changes.empty() || matrix.empty() ? "" : "\n") + matrix;
  if (text.empty()) return;
  if (!run_.findings.empty()) printMessage("\n");
  show(text);
}

std::string Reporter::render(const Request& request, const report::Run& relative) const {
  if (request.format == "json") return report::jsonReport(relative);
  if (request.format == "sarif") return report::sarifReport(relative, repository_.root());
  if (request.format == "junit") return report::junitReport(relative);
  if (request.format == "markdown") return report::markdownReport(relative);
  if (request.format == "github") return report::githubReport(relative);
  if (request.format == "gitlab") return report::gitlabReport(relative);
  bool toConsole = request.path == "-";
  std::string text;
  for (const std::string& part :
       {report::findingsText(run_, toConsole ? colorOf(stdout) : report::Color::Off),
        report::changesText(run_), report::matrixText(run_)})
    text += (text.empty() || part.empty() ? "" : "\n") + part;
  return toConsole ? forLog(text) : text;
}

void Reporter::fail(Status status, const std::string& rule, const std::string& message) {
  Diagnostic diagnostic{Severity::Error, {}, message, rule};
  printDiagnostic(diagnostic);
  run_.add(diagnostic, status);
}

/// A budget that nothing was held against would pass for ever.
void Reporter::checkBudgetsCanFail() {
  if (run_.status != Status::Done) return;
  for (const report::Budget& budget : budgets_) {
    bool measured = false;
    for (const report::Check& check : run_.checks)
      for (const auto& kernel : check.kernels) measured |= kernel.second.count(budget.metric.name) > 0;
    if (!measured)
      fail(Status::BadCommand, "budget-unused",
           "--budget " + budget.text + " limits nothing: no target of this run measures " +
               budget.metric.unit);
    else if (budget.kind != report::Budget::Kind::Absolute && !baselineMatched_)
      fail(Status::BadCommand, "budget-unused",
           "--budget " + budget.text +
               " limits nothing: the baseline has none of this run's files, variants and targets");
  }
}

Status Reporter::finish() {
  checkBudgetsCanFail();
  if (requests_.empty()) return run_.status;
  report::Run relative = repository_.relative(run_);
  for (const Request& request : requests_) {
    try {
      checkOutputs({dependencies_.begin(), dependencies_.end()}, {request.path});
      if (auto folder = std::filesystem::path(request.path).parent_path(); !folder.empty())
        createFolder(folder);
      if (request.path == "-")
        print(render(request, relative));
      else
        writeFile(request.path, render(request, relative));
    } catch (const Failure& failure) {
      fail(failure.status, "report", failure.what());
    }
  }
  return run_.status;
}

}  // namespace oclc::tool
