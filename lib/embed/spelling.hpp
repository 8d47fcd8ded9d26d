#pragma once

// Users' names and text, made safe for generated C and C++.

#include <set>
#include <string>
#include <string_view>

namespace oclc::embed {

/// Each character that no identifier may hold becomes '_', and a leading digit gets one before it.
std::string identifier(std::string_view text);

/// Has "xc3xa9" for the two bytes of "é".
std::string withBytesSpelled(std::string_view text);

/// Whether C++, its library's macros or the generated code have a use of their own for the name.
bool isReserved(std::string_view name);

/// The identifier, with '_' appended until it is neither reserved nor taken. Then it is taken.
std::string claimName(std::string_view text, std::set<std::string>& taken);

/// A string literal that C, C++ and the assembler read alike.
std::string literal(std::string_view text);

/// The text without anything that could end or continue a comment.
std::string commentText(std::string_view text);

}  // namespace oclc::embed
