#include "targets/driver_log.hpp"

#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include <optional>

#include "job/warnings.hpp"

namespace oclc::targets {
namespace {

using llvm::StringRef;
using Pieces = llvm::SmallVector<StringRef, 8>;

Pieces linesOf(StringRef text) {
  Pieces lines;
  text.split(lines, '\n');
  for (StringRef& line : lines) line = line.rtrim(StringRef("\r\0", 2));
  return lines;
}

/// Takes a trailing ":NUMBER" off the text.
std::optional<unsigned> takeNumber(StringRef& text) {
  auto [rest, digits] = text.rsplit(':');
  unsigned number = 0;
  if (digits.getAsInteger(10, number)) return std::nullopt;
  text = rest;
  return number;
}

/// Reads "FILE:LINE:COLUMN" or "FILE:LINE" from the right, for a file's name may hold colons.
std::optional<Location> parseLocation(StringRef text) {
  std::optional<unsigned> last = takeNumber(text);
  if (!last) return std::nullopt;
  std::optional<unsigned> line = takeNumber(text);
  return line ? Location{text.str(), *line, *last} : Location{text.str(), *last};
}

std::optional<Severity> parseSeverity(StringRef word) {
  if (word.equals_insensitive("error") || word == "fatal error") return Severity::Error;
  if (word.equals_insensitive("warning")) return Severity::Warning;
  if (word == "note") return Severity::Note;
  return std::nullopt;
}

/// Clang's form, which all but PoCL keep: "FILE:3:14: error: TEXT".
std::optional<Diagnostic> parsePlaceFirst(StringRef line) {
  for (size_t end = line.find(": "); end != StringRef::npos; end = line.find(": ", end + 1)) {
    auto [word, message] = line.substr(end + 2).split(": ");
    std::optional<Severity> severity = parseSeverity(word);
    if (!severity) continue;
    if (auto where = parseLocation(line.take_front(end))) return Diagnostic{*severity, *where, message.str()};
  }
  return std::nullopt;
}

/// PoCL's form, "error: FILE:3:28 <Spelling=FILE:1:25>: TEXT", and anyone's "error: TEXT".
std::optional<Diagnostic> parseSeverityFirst(StringRef line) {
  auto [word, rest] = line.split(": ");
  std::optional<Severity> severity = parseSeverity(word);
  if (!severity || rest.empty()) return std::nullopt;
  for (size_t end = rest.find(": "); end != StringRef::npos; end = rest.find(": ", end + 1)) {
    auto [use, spelling] = rest.take_front(end).split(" <Spelling=");
    std::optional<Location> where = parseLocation(use);
    if (!where || (!spelling.empty() && !spelling.consume_back(">"))) continue;
    Diagnostic diagnostic{*severity, *where, rest.substr(end + 2).str()};
    if (auto macro = parseLocation(spelling)) diagnostic.note("expanded from here", *macro);
    return diagnostic;
  }
  return Diagnostic{*severity, {}, rest.str()};
}

/// What linkers and back ends say, which has no place in the source.
std::optional<Diagnostic> parseBackEndLine(StringRef line) {
  static const std::pair<llvm::Regex, Severity> forms[] = {
      {llvm::Regex("^(Cannot find symbol .*)"), Severity::Error},                     // PoCL
      {llvm::Regex("^JIT session error: (.*)"), Severity::Error},                     // Intel
      {llvm::Regex("^\\[Error\\] At word No\\.[0-9]+: \"(.*)\"$"), Severity::Error},  // Mesa
      {llvm::Regex("^Error in processing command line: (.*)"), Severity::Error},      // NVIDIA
      {llvm::Regex("^ptxas [^:]*fatal *: (.*)"), Severity::Error},
      {llvm::Regex("^ptxas [^:]*error *: (.*)"), Severity::Error},
      {llvm::Regex("^ptxas [^:]*warning *: (.*)"), Severity::Warning}};
  if (line.contains("Ptx assembly aborted due to errors")) return std::nullopt;
  Pieces groups;
  for (const auto& [pattern, severity] : forms)
    if (pattern.match(line, &groups)) return Diagnostic{severity, {}, groups[1].str()};
  return std::nullopt;
}

/// Whether this is the line of carets under an echoed line of source, which may itself look like a message.
bool isCaretLine(StringRef line) {
  return line.contains('^') && line.find_first_not_of(" \t|~^") == StringRef::npos;
}

void nameRule(Diagnostic& diagnostic) {
  diagnostic.rule = diagnostic.severity == Severity::Error ? "driver-error" : "driver-warning";
  static const llvm::Regex flagged("^(.*) \\[((-Werror,)?-W([-+#=a-z0-9]+))\\]$");
  std::string message = diagnostic.message;
  Pieces groups;
  if (!flagged.match(message, &groups)) return;
  diagnostic.message = groups[1].str();
  diagnostic.flag = groups[2].str();
  diagnostic.rule = groups[4].str();
}

/// Moves diagnostics from the text that the driver saw to the files that it was made of.
class SourceMap {
 public:
  explicit SourceMap(const SourceText& source) : files_(source.files) {
    const llvm::Regex directive("^#line ([0-9]+) \"(.*)\"$");
    Line next{"", 1};
    Pieces groups;
    for (StringRef text : linesOf(source.text)) {
      lines_.push_back({next.name, next.number++, text});
      if (directive.match(text, &groups) && !groups[1].getAsInteger(10, next.number)) {
        next.name = groups[2];
        lines_.back().name = "";
      }
    }
  }

  void place(Diagnostic& diagnostic) const {
    for (Diagnostic& note : diagnostic.notes) place(note);
    Location& where = diagnostic.location;
    if (where.line == 0) where = {};
    if (!files_.count(where.file) && isNameOfWholeText(where.file)) {
      const Line* line = where.line <= lines_.size() ? &lines_[where.line - 1] : nullptr;
      where =
          line && !line->name.empty() ? Location{line->name.str(), line->number, where.column} : Location{};
    }
    auto file = files_.find(where.file);
    if (file == files_.end()) return;
    for (const Line& line : lines_)
      if (line.number == where.line && line.name == where.file) diagnostic.sourceLine = line.text.str();
    where.file = file->second;
  }

 private:
  struct Line {
    StringRef name;
    unsigned number;
    StringRef text;
  };

  /// NVIDIA's, Mesa's, Intel's and PoCL's names for it.
  static bool isNameOfWholeText(StringRef name) {
    static const llvm::Regex names("^(<kernel>|input\\.cl|[0-9]+|.*/tempfile_[^/]*\\.cl)$");
    return names.match(name);
  }

  const std::map<std::string, std::string>& files_;
  std::vector<Line> lines_;
};

}  // namespace

std::vector<Diagnostic> parseDriverLog(std::string_view log, const SourceText& source) {
  std::vector<Diagnostic> diagnostics;
  Pieces lines = linesOf(log);
  for (size_t i = 0; i < lines.size(); ++i) {
    if (i + 1 < lines.size() && isCaretLine(lines[i + 1])) continue;
    std::optional<Diagnostic> found = parseSeverityFirst(lines[i]);
    if (!found) found = parsePlaceFirst(lines[i]);
    if (!found) found = parseBackEndLine(lines[i]);
    if (!found) continue;
    if (found->severity != Severity::Note) {
      nameRule(*found);
      diagnostics.push_back(std::move(*found));
    } else if (!diagnostics.empty()) {
      diagnostics.back().notes.push_back(std::move(*found));
    }
  }
  if (diagnostics.empty()) return diagnostics;
  SourceMap map(source);
  for (Diagnostic& diagnostic : diagnostics) map.place(diagnostic);
  return diagnostics;
}

void addDriverLog(std::string_view text, const SourceText& source, Diagnostics& diagnostics) {
  for (Diagnostic& diagnostic : parseDriverLog(text, source)) {
    if (diagnostic.severity != Severity::Warning) {
      diagnostics.add(std::move(diagnostic));
      continue;
    }
    auto isSame = [&](const Diagnostic& known) {
      return known.message == diagnostic.message && known.location.line == diagnostic.location.line;
    };
    if (std::any_of(diagnostics.all().begin(), diagnostics.all().end(), isSame)) continue;
    Warning warning{diagnostic.rule.c_str(), WarningDefault::On, warnings::driverWarning.name};
    if (Diagnostic* added = diagnostics.warn(warning, diagnostic.location, diagnostic.message)) {
      diagnostic.severity = added->severity;
      diagnostic.flag = added->flag;
      *added = std::move(diagnostic);
    }
  }
}

}  // namespace oclc::targets
