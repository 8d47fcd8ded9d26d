#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::bundle {

inline bool startsWith(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

inline bool endsWith(std::string_view text, std::string_view suffix) {
  return text.size() >= suffix.size() && text.substr(text.size() - suffix.size()) == suffix;
}

/// Whether the path is the folder or, as it is spelled, lies in it.
inline bool isWithin(std::string_view path, std::string_view folder) {
  return startsWith(path, folder) && (path.size() == folder.size() || path[folder.size()] == '/');
}

inline bool contains(const std::vector<std::string>& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

inline bool isIdentifierCharacter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

inline bool isIdentifier(std::string_view text) {
  return !text.empty() && (text[0] < '0' || text[0] > '9') &&
         std::all_of(text.begin(), text.end(), isIdentifierCharacter);
}

/// The parts between any of the separators, without empty ones.
std::vector<std::string> split(std::string_view text, std::string_view separators);

/// The decimal number that the text starts with, or zero.
unsigned leadingNumber(std::string_view text);

/// In lower case, without leading zeros.
std::string hex(uint64_t number);

/// "1.2" for 120.
std::string versionText(unsigned version);

}  // namespace oclc::bundle
