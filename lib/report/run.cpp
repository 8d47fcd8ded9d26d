#include "report/run.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "bundle/variants.hpp"
#include "report/escape.hpp"
#include "report/metrics.hpp"

namespace oclc::report {
namespace {

Verdict verdictOf(const Result& result) {
  auto any = [&](auto test) {
    return std::any_of(result.diagnostics.begin(), result.diagnostics.end(), test);
  };
  switch (result.status) {
    case Status::Done:
      return any([](const Diagnostic& d) { return d.severity == Severity::Warning; }) ? Verdict::Warning
                                                                                      : Verdict::Pass;
    case Status::BadInput: return Verdict::Fail;
    case Status::BadCommand:
    case Status::Missing: return Verdict::NotChecked;
    case Status::Crash: break;
  }
  return any([](const Diagnostic& d) { return d.rule == rules::timeout; }) ? Verdict::Timeout
                                                                           : Verdict::Crash;
}

/// The distinct names that the finding's checks have, in their order.
template <typename Name>
std::vector<std::string> namesIn(const Run& run, const Finding& finding, Name name) {
  std::vector<std::string> names;
  std::set<std::string> seen{""};
  for (size_t index : finding.checks)
    if (std::string text = std::invoke(name, run.checks[index]); seen.insert(text).second)
      names.push_back(text);
  return names;
}

/// The JSON report lists them all.
std::string listSome(std::vector<std::string> names) {
  constexpr size_t most = 64;
  if (names.size() > most) {
    names[most] = "and " + std::to_string(names.size() - most) + " more";
    names.resize(most + 1);
  }
  return join(names, "; ");
}

}  // namespace

std::string Check::program() const { return join(files, " + "); }

std::string Check::subject() const { return variant.empty() ? program() : program() + " [" + variant + "]"; }

std::string Check::setting() const {
  std::string built = method == Method::Driver ? target + " (driver)" : target;
  if (profile.empty()) return built;
  return (built.empty() ? "" : built + ", ") + "profile " + profile;
}

Check identify(const Job& job) {
  Check check;
  for (const Input& input : job.inputs) check.files.push_back(input.path);
  check.variant = bundle::describe(job.variant, job.config);
  if (job.profile) check.profile = job.profile->name;
  if (job.goal == Goal::SourceCheck) {
    check.method = Method::Profile;
    return check;
  }
  check.target = job.target.text;
  if (job.target.kind == bundle::ArtifactKind::DeviceBinary) check.method = Method::Driver;
  return check;
}

size_t Run::add(const Job& job, const Result& result, std::string command) {
  size_t index = checks.size();
  Check& check = checks.emplace_back(identify(job));
  check.verdict = verdictOf(result);
  check.command = std::move(command);
  check.toolLog = result.toolLog;
  check.kernels = measure(result);
  const bundle::Artifact& artifact = result.artifact;
  if (check.method == Method::Driver && !artifact.platform.empty())
    check.device =
        artifact.architecture + " (" + artifact.platform + ", driver " + artifact.driverVersion + ")";
  status = std::max(status, result.status);

  for (Diagnostic diagnostic : result.diagnostics) {
    // A missing tool is one fault for all files. Any other with no place is this file's.
    if (diagnostic.location.file.empty() && check.verdict != Verdict::NotChecked)
      diagnostic.location.file = check.files.front();
    size_t finding = record(std::move(diagnostic));
    std::vector<size_t>& seenIn = findings[finding].checks;
    if (!seenIn.empty() && seenIn.back() == index) continue;
    seenIn.push_back(index);
    check.findings.push_back(finding);
  }
  return index;
}

void Run::add(Diagnostic diagnostic, Status faultStatus) {
  status = std::max(status, faultStatus);
  record(std::move(diagnostic));
}

size_t Run::record(Diagnostic diagnostic) {
  if (diagnostic.rule.empty()) diagnostic.rule = nameOf(diagnostic.severity);
  const Location& where = diagnostic.location;
  auto [entry, isNew] = findingAt_.try_emplace(
      {where.file, where.line, where.column, diagnostic.severity, diagnostic.message}, findings.size());
  if (isNew) findings.push_back({std::move(diagnostic)});
  return entry->second;
}

Diagnostic Run::explain(const Finding& finding) const {
  Diagnostic diagnostic = finding.diagnostic;
  if (finding.checks.empty()) return diagnostic;
  std::vector<std::string> programs = namesIn(*this, finding, &Check::program);
  std::vector<std::string> variants = namesIn(*this, finding, &Check::variant);
  if (programs.size() > 1)
    diagnostic.note("in " + counted(programs.size(), "file") + ": " + listSome(programs));
  if (!variants.empty())
    diagnostic.note("in " + counted(variants.size(), "variant") + ": " + listSome(variants));

  // Settings are named where another one is spared. The checks of one subject are adjacent.
  auto sparesNeighbor = [&](size_t check) {
    auto isSpared = [&](size_t other) {
      return other < checks.size() && checks[other].subject() == checks[check].subject() &&
             !std::binary_search(finding.checks.begin(), finding.checks.end(), other);
    };
    return isSpared(check - 1) || isSpared(check + 1);
  };
  if (std::any_of(finding.checks.begin(), finding.checks.end(), sparesNeighbor))
    diagnostic.note("for " + listSome(namesIn(*this, finding, &Check::setting)));
  return diagnostic;
}

const char* nameOf(Verdict verdict) {
  return std::array{
      "pass", "warning", "fail", "crash", "timeout", "not checked"}[static_cast<size_t>(verdict)];
}

const char* nameOf(Method method) {
  return std::array{"profile", "offline", "driver"}[static_cast<size_t>(method)];
}

const char* nameOf(Severity severity) {
  return std::array{"note", "warning", "error"}[static_cast<size_t>(severity)];
}

}  // namespace oclc::report
