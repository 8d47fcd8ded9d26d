#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Unicode.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/formats.hpp"
#include "report/tables.hpp"
#include "report/text.hpp"

namespace oclc::report {
namespace {

size_t widthOf(const std::string& printableText) {
  return llvm::sys::unicode::columnWidthUTF8(printableText);
}

std::string aligned(Table table) {
  std::vector<size_t> widths(table[0].size());
  for (auto& row : table)
    for (size_t i = 0; i < row.size(); ++i) {
      row[i] = printable(row[i]);
      widths[i] = std::max(widths[i], widthOf(row[i]));
    }
  std::string text;
  for (const auto& row : table) {
    for (size_t i = 0; i < row.size(); ++i)
      text += row[i] + std::string(widths[i] + 2 - widthOf(row[i]), ' ');
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

}  // namespace

std::string findingsText(const Run& run, Color color) {
  std::string text;
  for (const Finding& finding : run.findings) text += renderText(run.explain(finding), color);
  return text;
}

std::string changesText(const Run& run) {
  if (!run.changes) return "";
  if (run.changes->empty()) return "No kernel differs from the baseline.\n";
  return "Changes from the baseline:\n" + aligned(changesTable(run));
}

std::string matrixText(const Run& run) {
  if (run.checks.empty()) return "";
  std::string text = aligned(matrixTable(run)) + "\n" + tally(run) + "\n";
  for (const std::string& note : methodNotes(run)) text += printable(note) + "\n";
  std::vector<std::string> commands = reproductions(run);
  if (!commands.empty()) text += "\nTo reproduce:\n";
  for (const std::string& command : commands) text += "  " + printable(command) + "\n";
  return text;
}

}  // namespace oclc::report
