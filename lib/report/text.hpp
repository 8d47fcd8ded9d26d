#pragma once

#include <string>
#include <string_view>

#include "job/diagnostic.hpp"

namespace oclc::report {

enum class Color { Off, On };

/// A diagnostic and its notes as Clang shows them: place, message, source line, caret and fix-it.
std::string renderText(const Diagnostic& diagnostic, Color color);

/// Text with its control characters and stray bytes spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

}  // namespace oclc::report
