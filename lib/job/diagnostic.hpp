#pragma once

#include <string>
#include <vector>

#include "base/failure.hpp"

namespace oclc {

enum class Severity { Note, Warning, Error };

/// Lines and columns count from 1, columns in bytes. Zero, or no file, is unknown.
struct Location {
  std::string file;
  unsigned line = 0;
  unsigned column = 0;
};

/// Columns of one line, from `begin` up to but not including `end`.
struct ColumnRange {
  unsigned begin = 0;
  unsigned end = 0;
};

/// Replaces the text from `begin` up to but not including `end`.
struct FixIt {
  Location begin;
  Location end;
  std::string replacement;
};

struct Diagnostic {
  Severity severity = Severity::Error;
  Location location;
  std::string message;
  /// Names the kind of fault: a warning's flag without its -W, or a name such as "recursion".
  std::string rule;
  /// The option that controls it, as shown after the message: "-Wunused-variable".
  std::string flag;
  std::string sourceLine;  ///< The text of the location's line, where it is known.
  std::vector<ColumnRange> ranges;
  std::vector<Location> includeStack;  ///< Outermost first.
  std::vector<FixIt> fixIts;
  std::vector<Diagnostic> notes;

  Diagnostic& note(std::string text, Location where = {});
};

/// Whether one of oclc's own warnings is given without a -W option that names it.
enum class WarningDefault { On, Off };

/// One of oclc's own warnings, which -W options control as they do Clang's.
struct Warning {
  const char* name;
  WarningDefault byDefault;
  const char* group = "";  ///< A second name, which controls several.
};

/// Collects the diagnostics of one job.
class Diagnostics {
 public:
  /// `warningOptions` are -w, -Werror, -Wname, -Wno-name and the like, in command-line order.
  explicit Diagnostics(std::vector<std::string> warningOptions = {});

  /// The reference, for adding notes, holds until the next diagnostic.
  Diagnostic& error(std::string rule, Location where, std::string message);
  Diagnostic& fail(Status status, std::string rule, std::string message);
  /// Returns null where the options turn the warning off.
  Diagnostic* warn(const Warning& warning, Location where, std::string message);
  Diagnostic& add(Diagnostic diagnostic);

  bool enabled(const Warning& warning) const;
  bool failed() const { return status_ != Status::Done; }
  Status status() const { return status_; }
  std::vector<Diagnostic>& all() { return diagnostics_; }

 private:
  enum class Level { Off, Warning, Error };
  Level level(const Warning& warning) const;

  std::vector<std::string> warningOptions_;
  std::vector<Diagnostic> diagnostics_;
  Status status_ = Status::Done;
};

}  // namespace oclc
