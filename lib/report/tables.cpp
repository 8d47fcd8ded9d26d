#include "report/tables.hpp"

#include <cmath>
#include <set>

#include "report/escape.hpp"

namespace oclc::report {
namespace {

std::string describe(const Change& change) {
  if (!change.before) return "new";
  if (!change.after) return "gone";
  bool grew = *change.after > *change.before;
  uint64_t amount = grew ? *change.after - *change.before : *change.before - *change.after;
  std::string sign = grew ? "+" : "-";
  std::string text = sign + std::to_string(amount);
  if (*change.before == 0) return text;
  return text + " (" + sign + std::to_string(std::llround(100.0 * amount / *change.before)) + "%)";
}

}  // namespace

Table matrixTable(const Run& run) {
  Table table{{"file"}};
  std::map<std::string, size_t> columns;
  for (const Check& check : run.checks)
    if (columns.try_emplace(check.setting(), table[0].size()).second) table[0].push_back(check.setting());
  for (const Check& check : run.checks) {
    size_t column = columns[check.setting()];
    // One file may come twice, with other options, and must not hide its earlier verdict.
    if (table.size() == 1 || table.back()[0] != check.subject() || !table.back()[column].empty())
      table.emplace_back(table[0].size()).front() = check.subject();
    table.back()[column] = nameOf(check.verdict);
  }
  return table;
}

Table changesTable(const Run& run) {
  Table table{{"file", "target", "kernel", "metric", "before", "after", "change"}};
  auto number = [](std::optional<uint64_t> value) { return value ? std::to_string(*value) : "-"; };
  for (const Change& change : run.changes.value_or(std::vector<Change>{})) {
    const Check& check = run.checks[change.check];
    table.push_back({check.subject(), check.setting(), change.kernel, change.metric, number(change.before),
                     number(change.after), describe(change)});
  }
  return table;
}

std::string tally(const Run& run) {
  std::map<Verdict, size_t> counts;
  for (const Check& check : run.checks) ++counts[check.verdict];
  std::vector<std::string> parts;
  parts.reserve(counts.size());
  for (auto [verdict, count] : counts) parts.push_back(std::to_string(count) + " " + nameOf(verdict));
  return counted(run.checks.size(), "check") + (parts.empty() ? "" : ": ") + join(parts, ", ");
}

std::vector<std::string> methodNotes(const Run& run) {
  std::set<std::string> notes;
  for (const Check& check : run.checks) {
    if (!check.device.empty()) notes.insert(check.target + " was built by " + check.device + ".");
    if (!check.profile.empty() && check.method != Method::Driver)
      notes.insert("A profile is judged from the device's description: its driver built nothing.");
  }
  return {notes.begin(), notes.end()};
}

std::vector<std::string> reproductions(const Run& run) {
  std::vector<std::string> commands;
  std::set<std::vector<size_t>> seen;
  for (const Check& check : run.checks)
    if (!check.passed() && seen.insert(check.findings).second) commands.push_back(check.command);
  return commands;
}

}  // namespace oclc::report
