#pragma once

#include <cstdio>
#include <string_view>

#include "arguments.hpp"
#include "job/result.hpp"
#include "report/text.hpp"

namespace oclc::tool {

/// Takes -fcolor-diagnostics and its opposite from the arguments. Without them a terminal gets colour,
/// unless NO_COLOR is set.
void configureConsole(const Arguments& arguments);

report::Color colorOf(std::FILE* stream);

/// Writes to standard output.
void print(std::string_view text);

/// Writes to standard error.
void printMessage(std::string_view text);
void printDiagnostic(const Diagnostic& diagnostic);
/// The jobs of one output mostly meet the same faults, so each is shown once.
std::string diagnosticsText(const std::vector<Result>& results);
/// Returns its status.
Status printDiagnostics(Diagnostics& diagnostics);

/// Shows "[done/total] what" on a terminal's last line, until the next output or until all is done.
void showProgress(size_t done, size_t total, std::string_view what);
/// The same for long work, of which a log too should tell: there each step gets a line.
void showStep(size_t done, size_t total, std::string_view what);
/// The same for work of many steps, of which a log gets a line every half minute.
void showLongProgress(size_t done, size_t total, std::string_view what);

}  // namespace oclc::tool
