#include <nlohmann/json.hpp>

#include <cctype>

#include "report/escape.hpp"
#include "report/formats.hpp"

namespace oclc::report {
namespace {

using nlohmann::json;

constexpr const char* rootId = "%SRCROOT%";

bool isSpecialInUri(char c) {
  return !std::isalnum(static_cast<unsigned char>(c)) &&
         std::string_view("-._~/").find(c) == std::string_view::npos;
}

json artifact(const std::string& path) {
  std::string uri = percentEncode(path, isSpecialInUri);
  if (path.rfind('/', 0) == 0) return {{"uri", "file://" + uri}};
  return {{"uri", uri}, {"uriBaseId", rootId}};
}

/// In SARIF's messages braces mark placeholders, and "[text](target)" is a link.
json message(const std::string& text) {
  return {{"text", replaceAll(replaceAll(replaceAll(text, "{", "{{"), "}", "}}"), "](", "] (")}};
}

json location(const Diagnostic& diagnostic, const Location& where) {
  json region{{"startLine", std::max(where.line, 1U)}};
  if (where.column) region["startColumn"] = characterColumn(diagnostic, where);
  if (unsigned end = endColumn(diagnostic); end && where.column) region["endColumn"] = end;
  return {{"physicalLocation", {{"artifactLocation", artifact(where.file)}, {"region", region}}}};
}

/// A diagnostic's fix-its apply together. Those of its notes are alternatives.
void addFix(const Diagnostic& diagnostic, json& result) {
  std::map<std::string, json> replacements;
  for (const FixIt& fix : diagnostic.fixIts)
    replacements[fix.begin.file].push_back({{"deletedRegion",
                                             {{"startLine", fix.begin.line},
                                              {"startColumn", characterColumn(diagnostic, fix.begin)},
                                              {"endLine", fix.end.line},
                                              {"endColumn", characterColumn(diagnostic, fix.end)}}},
                                            {"insertedContent", {{"text", fix.replacement}}}});
  if (replacements.empty()) return;
  json fix{{"description", message(diagnostic.message)}};
  for (const auto& [file, list] : replacements)
    fix["artifactChanges"].push_back({{"artifactLocation", artifact(file)}, {"replacements", list}});
  result["fixes"].push_back(std::move(fix));
}

json resultOf(const Run& run, const Finding& finding) {
  Diagnostic diagnostic = run.explain(finding);
  json result{{"ruleId", diagnostic.rule}, {"level", nameOf(diagnostic.severity)}};
  if (Location where = anchorOf(run, finding); !where.file.empty())
    result["locations"].push_back(location(diagnostic, where));
  addFix(diagnostic, result);

  // Viewers show related locations only where they have a place, so the other notes join the message.
  std::string text = diagnostic.message;
  for (const Diagnostic& note : diagnostic.notes) {
    addFix(note, result);
    if (note.location.line == 0) {
      text += "\nnote: " + note.message;
      continue;
    }
    json related = location(note, note.location);
    related["id"] = result["relatedLocations"].size();
    related["message"] = message(note.message);
    result["relatedLocations"].push_back(std::move(related));
  }
  result["message"] = message(text);
  return result;
}

}  // namespace

std::string sarifReport(const Run& run, const std::string& repositoryRoot) {
  json rules = json::array();
  json results = json::array();
  std::map<std::string, size_t> ruleIndexes;
  std::vector<std::string> names = fingerprints(run);
  for (const Finding& finding : run.findings) {
    const std::string& rule = finding.diagnostic.rule;
    auto [index, isNew] = ruleIndexes.try_emplace(rule, rules.size());
    if (isNew) rules.push_back({{"id", rule}, {"shortDescription", message(replaceAll(rule, "-", " "))}});
    json result = resultOf(run, finding);
    result["ruleIndex"] = index->second;
    result["partialFingerprints"] = {{"oclcFinding/v1", names[results.size()]}};
    results.push_back(std::move(result));
  }

  json invocation{{"executionSuccessful", run.status <= Status::BadInput}, {"exitCode", run.status}};
  json analysis{{"tool", {{"driver", {{"name", "oclc"}, {"version", OCLC_VERSION}, {"rules", rules}}}}},
                {"invocations", json::array({invocation})},
                {"originalUriBaseIds", {{rootId, artifact(replaceAll(repositoryRoot + "/", "//", "/"))}}},
                {"columnKind", "unicodeCodePoints"},
                {"results", results}};
  json document{
      {"$schema",
       "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"},
      {"version", "2.1.0"},
      {"runs", json::array({analysis})}};
  return document.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

}  // namespace oclc::report
