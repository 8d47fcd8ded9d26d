#include "recording/build.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"

namespace oclc::recording {
namespace {

constexpr size_t digitsInName = 12;

/// Each part comes with its length, so that no two lists give one text.
void addPart(std::string& text, std::string_view part) {
  text.append(std::to_string(part.size())).append(":").append(part);
}

void addParts(std::string& text, const std::map<std::string, std::string>& parts) {
  addPart(text, std::to_string(parts.size()));
  for (const auto& [name, value] : parts) addPart(text, name), addPart(text, value);
}

std::string requestText(const Unit& unit) {
  std::string text = unit.source;
  addParts(text, unit.headers);
  for (const auto& [written, option] : bundle::splitOptions(unit.options))
    addPart(text, bundle::startsWith(option, "-I") ? "-I" : written);
  return text;
}

}  // namespace

std::string digestOf(std::string_view bytes) {
  XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  std::string text;
  for (uint64_t half : {hash.high64, hash.low64}) {
    std::string digits = bundle::hex(half);
    text += std::string(16 - digits.size(), '0') + digits;
  }
  return text;
}

std::string includeFolder(size_t index) { return "<I" + std::to_string(index + 1) + ">"; }

std::vector<std::string> includeFoldersOf(std::string_view options) {
  std::vector<std::string> folders;
  for (const auto& [written, option] : bundle::splitOptions(options))
    if (bundle::startsWith(option, "-I")) folders.push_back(option.substr(2));
  return folders;
}

std::string Unit::identity() const {
  std::string text;
  addParts(text, files);
  return digestOf(text + requestText(*this));
}

std::string Unit::prefix() const { return digestOf(requestText(*this)).substr(0, digitsInName) + "-"; }

std::string Build::name() const {
  std::string text;
  for (const Unit& unit : units) text += unit.identity();
  if (linkOptions) text += "|" + *linkOptions;
  return (units.size() == 1 ? units.front().prefix() : std::string(linkedPrefix)) +
         digestOf(text).substr(0, digitsInName);
}

}  // namespace oclc::recording
