#include <algorithm>

#include "report/escape.hpp"
#include "report/formats.hpp"
#include "report/tables.hpp"
#include "report/text.hpp"

// Users' text goes only into code spans and blocks, where nothing is a tag, a link or a mention.
namespace oclc::report {
namespace {

/// GitHub drops a job summary above 1 MiB, and the report has four long parts.
constexpr size_t maxPartBytes = 240 << 10;

std::string fenceFor(const std::string& text, size_t shortest) {
  size_t length = shortest;
  size_t run = 0;
  for (char c : text) {
    run = c == '`' ? run + 1 : 0;
    length = std::max(length, run + 1);
  }
  return std::string(length, '`');  // NOLINT(modernize-return-braced-init-list)
}

std::string codeSpan(const std::string& raw) {
  if (raw.empty()) return "";
  std::string text = printable(raw);
  std::string fence = fenceFor(text, 1);
  std::string padding = fence.size() > 1 ? " " : "";
  return fence + padding + text + padding + fence;
}

std::string codeBlock(const std::string& raw) {
  std::string text = printableLines(raw);
  std::string fence = fenceFor(text, 3);
  return fence + "text\n" + text + (!text.empty() && text.back() == '\n' ? "" : "\n") + fence + "\n";
}

std::string cell(const std::string& text) { return replaceAll(codeSpan(text), "|", "\\|"); }

std::string asManyAsFit(const std::vector<std::string>& items) {
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (text.size() + items[i].size() > maxPartBytes)
      return text + "\n" + std::to_string(items.size() - i) +
             " more are left out. The JSON report has all.\n";
    text += items[i];
  }
  return text;
}

/// Its cells must be Markdown already.
std::string tableText(Table table) {
  table.emplace(table.begin() + 1, table[0].size(), "---");
  std::vector<std::string> rows;
  rows.reserve(table.size());
  for (const auto& row : table) rows.push_back("| " + join(row, " | ") + " |\n");
  return asManyAsFit(rows);
}

std::string matrix(const Run& run) {
  Table table = matrixTable(run);
  for (size_t row = 0; row < table.size(); ++row)
    for (size_t column = 0; column < table[row].size(); ++column) {
      std::string& text = table[row][column];
      if ((row == 0) != (column == 0))
        text = cell(text);
      else if (row > 0 && !text.empty() && text != nameOf(Verdict::Pass))
        text = "**" + text + "**";
    }
  std::string text = "\n" + tableText(std::move(table));
  for (const std::string& note : methodNotes(run)) text += "\n" + codeSpan(note) + "\n";
  return text;
}

std::string changes(const Run& run) {
  if (run.changes->empty()) return "No kernel differs from the baseline.\n";
  Table table = changesTable(run);
  for (auto row = table.begin() + 1; row != table.end(); ++row)
    std::transform(row->begin(), row->begin() + 3, row->begin(), cell);
  return tableText(std::move(table));
}

}  // namespace

std::string markdownReport(const Run& run) {
  std::string text = std::string("## OpenCL kernels: ") + (run.status == Status::Done ? "passed" : "failed") +
                     "\n\n" + tally(run) + "\n";
  if (!run.checks.empty()) text += matrix(run);

  std::vector<std::string> blocks;
  blocks.reserve(run.findings.size());
  for (const Finding& finding : run.findings)
    blocks.push_back("\n" + codeBlock(renderText(run.explain(finding), Color::Off)));
  if (!blocks.empty()) text += "\n### Findings\n" + asManyAsFit(blocks);
  if (run.changes) text += "\n### Changes from the baseline\n\n" + changes(run);

  blocks.clear();
  for (const std::string& command : reproductions(run)) blocks.push_back("\n" + codeBlock(command));
  if (!blocks.empty()) text += "\n### To reproduce\n" + asManyAsFit(blocks);
  return text;
}

}  // namespace oclc::report
