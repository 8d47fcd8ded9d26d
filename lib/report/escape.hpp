#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "job/diagnostic.hpp"

// Users' text, made safe for each kind of document, and the wording that the reports share.
namespace oclc::report {

/// Each line made printable().
std::string printableLines(std::string_view text);

/// For XML's text and its attributes in double quotes.
std::string escapeXml(std::string_view text);

/// Percent-encodes the bytes for which `isSpecial` holds.
std::string percentEncode(std::string_view text, bool (*isSpecial)(char));

std::string replaceAll(std::string text, std::string_view from, std::string_view to);
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// "1 file", "2 files".
std::string counted(size_t count, const std::string& noun);

/// The message, then each note on a line of its own.
std::string messageWithNotes(const Diagnostic& diagnostic);

/// The byte column counted in characters instead, where `diagnostic` holds the text of that line.
unsigned characterColumn(const Diagnostic& diagnostic, const Location& where);

/// The column after the marked range that starts at or before the diagnostic's own, or zero.
unsigned endColumn(const Diagnostic& diagnostic);

}  // namespace oclc::report
