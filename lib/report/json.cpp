#include <nlohmann/json.hpp>

#include <stdexcept>

#include "job/json.hpp"
#include "report/escape.hpp"
#include "report/formats.hpp"

// oclc's own JSON report, which is also the baseline of a later run, and GitLab's Code Quality report.
namespace oclc::report {
namespace {

using nlohmann::json;

constexpr const char* schema = "oclc-report";
constexpr unsigned schemaVersion = 1;

std::string dump(const json& document) {
  return document.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

json toJson(const Check& check) {
  return {{"files", check.files},
          {"variant", check.variant},
          {"target", check.target},
          {"profile", check.profile},
          {"method", nameOf(check.method)},
          {"device", check.device},
          {"verdict", nameOf(check.verdict)},
          {"command", check.command},
          {"log", check.toolLog},
          {"diagnostics", check.findings},
          {"kernels", check.kernels}};
}

json toJson(const Change& change) {
  auto number = [](std::optional<uint64_t> value) { return value ? json(*value) : json(); };
  return {{"check", change.check},
          {"kernel", change.kernel},
          {"metric", change.metric},
          {"before", number(change.before)},
          {"after", number(change.after)}};
}

Kernels kernelsOf(const json& check, const std::string& path) {
  for (const json& usage : check.at("kernels"))
    for (const json& value : usage)
      if (!value.is_number_unsigned())
        throw usageError("the baseline '" + path + "' has a metric that is not a whole number");
  return check.at("kernels").get<Kernels>();
}

}  // namespace

std::string jsonReport(const Run& run) {
  json document{{"schema", schema},     {"schemaVersion", schemaVersion}, {"oclcVersion", OCLC_VERSION},
                {"status", run.status}, {"checks", json::array()},        {"diagnostics", json::array()}};
  for (const Check& check : run.checks) document["checks"].push_back(toJson(check));
  for (const Finding& finding : run.findings)
    document["diagnostics"].emplace_back(finding.diagnostic)["checks"] = finding.checks;
  if (run.changes) {
    json& changes = document["changes"] = json::array();
    for (const Change& change : *run.changes) changes.push_back(toJson(change));
  }
  return dump(document);
}

Baseline parseBaseline(std::string_view text, const std::string& path) {
  try {
    json document = json::parse(text);
    if (!document.is_object() || document["schema"] != schema)
      throw usageError("the baseline '" + path +
                       "' is not a report of oclc's; --report json=FILE writes one");
    if (document["schemaVersion"] != schemaVersion)
      throw usageError("the baseline '" + path + "' has another schema version than " +
                       std::to_string(schemaVersion) + ", which this oclc reads");
    Baseline baseline;
    for (const json& check : document.at("checks")) {
      Check identity{check.at("files"), check.at("variant"), check.at("target"), check.at("profile")};
      baseline[baselineKey(identity)].merge(kernelsOf(check, path));
    }
    return baseline;
  } catch (const json::exception& error) {
    std::string message = error.what();
    throw usageError("the baseline '" + path +
                     "' is not a valid JSON report: " + message.substr(message.find("] ") + 2));
  }
}

std::string gitlabReport(const Run& run) {
  json issues = json::array();
  std::vector<std::string> names = fingerprints(run);
  for (const Finding& finding : run.findings) {
    Diagnostic diagnostic = run.explain(finding);
    Location where = anchorOf(run, finding);
    issues.push_back(
        {{"description", messageWithNotes(diagnostic)},
         {"check_name", diagnostic.rule},
         {"fingerprint", names[issues.size()]},
         {"severity", std::array{"info", "minor", "critical"}[static_cast<size_t>(diagnostic.severity)]},
         {"location",
          {{"path", where.file.empty() ? "." : where.file},
           {"lines", {{"begin", std::max(where.line, 1U)}}}}}});
  }
  return dump(issues);
}

}  // namespace oclc::report
