#include "inspect/table.hpp"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Locale.h>

#include <algorithm>

#include "report/text.hpp"

namespace oclc::inspect {
namespace {

size_t widthOf(const std::string& cell) { return std::max(llvm::sys::locale::columnWidth(cell), 0); }

}  // namespace

Table::Table(std::vector<std::string> headings) {
  for (std::string& heading : headings) {
    toRight_.push_back(heading[0] == '>');
    if (toRight_.back()) heading.erase(0, 1);
  }
  rows_.push_back(std::move(headings));
}

void Table::add(std::vector<std::string> cells) {
  cells.resize(toRight_.size());
  for (std::string& cell : cells) cell = report::printable(cell);
  rows_.push_back(std::move(cells));
}

std::string Table::text(const std::string& indent) const {
  std::vector<std::string> lines(rows_.size(), indent);
  for (size_t column = 0; column < toRight_.size(); ++column) {
    if (std::all_of(rows_.begin() + 1, rows_.end(), [&](const auto& row) { return row[column].empty(); }))
      continue;
    size_t width = 0;
    for (const auto& row : rows_) width = std::max(width, widthOf(row[column]));
    for (size_t i = 0; i < rows_.size(); ++i) {
      const std::string& cell = rows_[i][column];
      std::string padding(width - widthOf(cell), ' ');
      lines[i] += (toRight_[column] ? padding + cell : cell + padding) + "  ";
    }
  }
  std::string text;
  for (const std::string& line : lines) text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
  return text;
}

}  // namespace oclc::inspect
