#include "report/text.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>

#include <algorithm>

namespace oclc::report {
namespace {

constexpr size_t widestExcerpt = 160;
constexpr size_t tabWidth = 8;

/// The character that some text starts with.
struct Glyph {
  std::string shown;
  size_t bytes;
  size_t columns;
};

Glyph firstGlyph(std::string_view text) {
  size_t bytes = llvm::getNumBytesForUTF8(text.front());
  int columns = llvm::sys::unicode::columnWidthUTF8(text.substr(0, bytes));
  if (columns >= 0) return {std::string(text.substr(0, bytes)), bytes, size_t(columns)};
  return {"<" + llvm::toHex(text.substr(0, 1)) + ">", 1, 4};
}

std::string painted(const std::string& text, const char* code, Color color) {
  return color == Color::On ? std::string("\x1b[") + code + "m" + text + "\x1b[0m" : text;
}

std::string place(const Location& location) {
  if (location.file.empty()) return "oclc";
  std::string text = printable(location.file);
  if (location.line) text += ":" + std::to_string(location.line);
  if (location.line && location.column) text += ":" + std::to_string(location.column);
  return text;
}

std::string headline(const Diagnostic& diagnostic, Color color) {
  bool isNote = diagnostic.severity == Severity::Note;
  std::string label = isNote                                     ? painted("note: ", "1;36", color)
                      : diagnostic.severity == Severity::Warning ? painted("warning: ", "1;35", color)
                                                                 : painted("error: ", "1;31", color);
  llvm::SmallVector<llvm::StringRef> lines;
  llvm::StringRef(diagnostic.message).rtrim().split(lines, '\n');
  std::string message;
  for (llvm::StringRef line : lines) message += (message.empty() ? "" : "\n  ") + printable(line);
  if (!diagnostic.flag.empty()) message += " [" + diagnostic.flag + "]";
  std::string where = isNote && diagnostic.location.file.empty()
                          ? ""
                          : painted(place(diagnostic.location) + ": ", "1", color);
  return where + label + (isNote ? message : painted(message, "1", color)) + "\n";
}

char markAt(const Diagnostic& diagnostic, size_t column) {
  if (column == diagnostic.location.column) return '^';
  auto covers = [&](ColumnRange range) { return range.begin <= column && column < range.end; };
  return std::any_of(diagnostic.ranges.begin(), diagnostic.ranges.end(), covers) ? '~' : ' ';
}

std::string excerpt(const Diagnostic& diagnostic, Color color) {
  std::string_view line = diagnostic.sourceLine;
  if (line.empty()) return "";
  size_t caret = std::min<size_t>(diagnostic.location.column, line.size());
  size_t begin = line.size() > widestExcerpt && caret > widestExcerpt / 2 ? caret - widestExcerpt / 2 : 0;
  size_t end = std::min(line.size(), begin + widestExcerpt);

  std::string source = begin ? "..." : "";
  std::string marks(source.size(), ' ');
  std::string fixes;
  for (size_t at = begin; at <= end;) {
    for (const FixIt& fix : diagnostic.fixIts)
      if (fix.begin.line == diagnostic.location.line && fix.begin.column == at + 1 &&
          fixes.size() <= marks.size())
        fixes += std::string(marks.size() - fixes.size(), ' ') + printable(fix.replacement);
    size_t toTabStop = tabWidth - marks.size() % tabWidth;
    Glyph glyph = at == end          ? Glyph{"", 1, 1}
                  : line[at] == '\t' ? Glyph{std::string(toTabStop, ' '), 1, toTabStop}
                                     : firstGlyph(line.substr(at));
    char mark = markAt(diagnostic, at + 1);
    source += glyph.shown;
    if (glyph.columns) marks += mark + std::string(glyph.columns - 1, mark == '~' ? '~' : ' ');
    at += glyph.bytes;
  }
  std::string text = source + (end < line.size() ? "...\n" : "\n");
  for (const std::string* below : {&marks, &fixes})
    if (std::string trimmed = llvm::StringRef(*below).rtrim().str(); !trimmed.empty())
      text += painted(trimmed, "1;32", color) + "\n";
  return text;
}

}  // namespace

std::string renderText(const Diagnostic& diagnostic, Color color) {
  std::string text;
  for (const Location& includer : diagnostic.includeStack)
    text += "In file included from " + place({includer.file, includer.line}) + ":\n";
  text += headline(diagnostic, color) + excerpt(diagnostic, color);
  for (const Diagnostic& note : diagnostic.notes) text += renderText(note, color);
  return text;
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    Glyph glyph = text.front() == '\t' ? Glyph{" ", 1, 1} : firstGlyph(text);
    shown += glyph.shown;
    text.remove_prefix(glyph.bytes);
  }
  return shown;
}

}  // namespace oclc::report
