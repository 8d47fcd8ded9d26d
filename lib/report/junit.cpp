#include "report/escape.hpp"
#include "report/formats.hpp"
#include "report/text.hpp"

namespace oclc::report {
namespace {

std::string attribute(const char* name, const std::string& value) {
  return std::string(" ") + name + "=\"" + escapeXml(value) + "\"";
}

std::string element(const std::string& tag, const std::string& attributes, const std::string& text) {
  return "      <" + tag + attributes + ">" + replaceAll(escapeXml(text), "&#10;", "\n") + "</" + tag + ">\n";
}

struct Suite {
  size_t tests = 0;
  size_t failures = 0;
  size_t errors = 0;
  std::string cases;

  std::string counts() const {
    return attribute("tests", std::to_string(tests)) + attribute("failures", std::to_string(failures)) +
           attribute("errors", std::to_string(errors));
  }

  /// What was not checked is an error, for many readers show a skipped test as good.
  void add(const Run& run, const Check& check) {
    std::string text;
    const Diagnostic* cause = nullptr;
    for (size_t finding : check.findings) {
      const Diagnostic& diagnostic = run.findings[finding].diagnostic;
      text += renderText(diagnostic, Color::Off);
      if (!cause && diagnostic.severity == Severity::Error) cause = &diagnostic;
    }
    std::string name = check.subject() + (check.setting().empty() ? "" : ": " + check.setting());
    cases += "    <testcase" + attribute("name", name) + attribute("classname", check.program());
    if (cause && cause->location.line)
      cases +=
          attribute("file", cause->location.file) + attribute("line", std::to_string(cause->location.line));
    cases += ">\n";
    ++tests;
    if (!check.passed()) {
      bool failed = check.verdict == Verdict::Fail;
      ++(failed ? failures : errors);
      std::string attributes =
          attribute("type", nameOf(check.verdict)) + attribute("message", cause ? cause->message : "");
      if (!check.command.empty()) text += "To reproduce: " + check.command + "\n";
      cases += element(failed ? "failure" : "error", attributes, text);
    } else if (!text.empty()) {
      cases += element("system-out", "", text);
    }
    if (!check.toolLog.empty()) cases += element("system-err", "", check.toolLog);
    cases += "    </testcase>\n";
  }
};

}  // namespace

std::string junitReport(const Run& run) {
  std::map<std::string, Suite> suites;
  for (const Check& check : run.checks) suites[check.program()].add(run, check);

  Check ownFaults{{"oclc"}};
  for (size_t i = 0; i < run.findings.size(); ++i) {
    if (!run.findings[i].checks.empty()) continue;
    ownFaults.findings.push_back(i);
    if (run.findings[i].diagnostic.severity == Severity::Error) ownFaults.verdict = Verdict::Fail;
  }
  if (!ownFaults.findings.empty()) suites["oclc"].add(run, ownFaults);

  Suite all;
  for (const auto& [name, suite] : suites) {
    all.tests += suite.tests;
    all.failures += suite.failures;
    all.errors += suite.errors;
    all.cases +=
        "  <testsuite" + attribute("name", name) + suite.counts() + ">\n" + suite.cases + "  </testsuite>\n";
  }
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"oclc\"" + all.counts() + ">\n" +
         all.cases + "</testsuites>\n";
}

}  // namespace oclc::report
