#include <sstream>

#include "report/escape.hpp"
#include "report/formats.hpp"

namespace oclc::report {
namespace {

bool endsData(char c) { return c == '%' || c == '\n'; }
bool endsProperty(char c) { return endsData(c) || c == ':' || c == ','; }

std::string property(const char* name, const std::string& value) {
  return std::string(name) + "=" + percentEncode(printableLines(value), endsProperty);
}

}  // namespace

std::string githubReport(const Run& run) {
  std::string text;
  for (const Finding& finding : run.findings) {
    Diagnostic diagnostic = run.explain(finding);
    Location where = anchorOf(run, finding);
    std::vector<std::string> properties;
    if (!where.file.empty()) properties.push_back(property("file", where.file));
    if (where.line) properties.push_back(property("line", std::to_string(where.line)));
    if (where.column)
      properties.push_back(property("col", std::to_string(characterColumn(diagnostic, where))));
    if (unsigned end = endColumn(diagnostic))
      properties.push_back(property("endColumn", std::to_string(end - 1)));
    properties.push_back(property("title", diagnostic.rule));
    text += std::string("::") +
            (diagnostic.severity == Severity::Note ? "notice" : nameOf(diagnostic.severity)) + " " +
            join(properties, ",") +
            "::" + percentEncode(printableLines(messageWithNotes(diagnostic)), endsData) + "\n";
  }
  return text;
}

std::string defuseWorkflowCommands(const std::string& text) {
  std::istringstream lines(replaceAll(text, "##[", "## ["));
  std::string result;
  for (std::string line; std::getline(lines, line); result += line + "\n") {
    // The runner skips any white space before a command, Unicode's included.
    size_t start = 0;
    while (start < line.size() && (line[start] == ' ' || line[start] == '\t' || (line[start] & 0x80)))
      ++start;
    if (line.compare(start, 2, "::") == 0) line.insert(start + 1, " ");
  }
  return result;
}

}  // namespace oclc::report
