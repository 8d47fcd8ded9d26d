#include "bundle/text.hpp"

#include <charconv>

namespace oclc::bundle {

std::vector<std::string> split(std::string_view text, std::string_view separators) {
  std::vector<std::string> parts;
  for (size_t end = 0, start = 0; (start = text.find_first_not_of(separators, end)) != text.npos;) {
    end = text.find_first_of(separators, start);
    parts.emplace_back(text.substr(start, end - start));
  }
  return parts;
}

unsigned leadingNumber(std::string_view text) {
  unsigned number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string hex(uint64_t number) {
  char digits[16];
  return {digits, std::to_chars(digits, digits + sizeof digits, number, 16).ptr};
}

std::string versionText(unsigned version) {
  return std::to_string(version / 100) + "." + std::to_string(version / 10 % 10);
}

}  // namespace oclc::bundle
