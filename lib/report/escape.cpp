#include "report/escape.hpp"

#include <llvm/ADT/StringExtras.h>

#include <algorithm>

#include "report/text.hpp"

namespace oclc::report {

std::string printableLines(std::string_view text) {
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(text).split(lines, '\n');
  std::vector<std::string> shown;
  for (llvm::StringRef line : lines) shown.push_back(printable(line));
  return join(shown, "\n");
}

std::string escapeXml(std::string_view text) {
  static constexpr std::pair<std::string_view, std::string_view> replacements[] = {
      {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\n", "&#10;"}};
  std::string result = printableLines(text);
  for (auto [from, to] : replacements) result = replaceAll(std::move(result), from, to);
  return result;
}

std::string percentEncode(std::string_view text, bool (*isSpecial)(char)) {
  std::string result;
  for (char c : text) result += isSpecial(c) ? "%" + llvm::toHex(llvm::StringRef(&c, 1)) : std::string(1, c);
  return result;
}

std::string replaceAll(std::string text, std::string_view from, std::string_view to) {
  std::string result;
  size_t done = 0;
  for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
    result.append(text, done, at - done).append(to);
    done = at + from.size();
  }
  if (done == 0) return text;
  return result.append(text, done);
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  return llvm::join(parts, separator);
}

std::string counted(size_t count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::string messageWithNotes(const Diagnostic& diagnostic) {
  std::string text = diagnostic.message;
  for (const Diagnostic& note : diagnostic.notes) {
    const Location& where = note.location;
    text += "\n" + (where.line ? where.file + ":" + std::to_string(where.line) + ": " : "") +
            "note: " + note.message;
  }
  return text;
}

unsigned characterColumn(const Diagnostic& diagnostic, const Location& where) {
  if (where.column == 0 || where.line != diagnostic.location.line || where.file != diagnostic.location.file)
    return where.column;
  std::string_view before = std::string_view(diagnostic.sourceLine).substr(0, where.column - 1);
  return where.column -
         std::count_if(before.begin(), before.end(), [](char c) { return (c & 0xC0) == 0x80; });
}

unsigned endColumn(const Diagnostic& diagnostic) {
  Location where = diagnostic.location;
  for (const ColumnRange& range : diagnostic.ranges)
    if (range.begin <= where.column && where.column < range.end)
      return characterColumn(diagnostic, {where.file, where.line, range.end});
  return 0;
}

}  // namespace oclc::report
