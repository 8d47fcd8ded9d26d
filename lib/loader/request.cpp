#include "loader/request.hpp"

#include <cstdio>

#include "bundle/artifact_kinds.hpp"
#include "bundle/text.hpp"
#include "loader/platform.hpp"

namespace oclc::loader {
namespace {

constexpr uint64_t defaultCacheMib = 1024;

[[noreturn]] void refuseVariable(const char* name, const std::string& expected) {
  throw Refusal(OCLC_INVALID_ARGUMENT,
                std::string(name) + " is '" + environmentVariable(name) + "', but must be " + expected);
}

bool flag(const char* name, bool byDefault) {
  std::string value = environmentVariable(name);
  if (!value.empty() && value != "0" && value != "1") refuseVariable(name, "0 or 1");
  return value.empty() ? byDefault : value == "1";
}

oclc_kind forcedKind(const char* name) {
  std::string value = environmentVariable(name);
  if (value.empty()) return OCLC_KIND_ANY;
  if (value == kindName(OCLC_KIND_CACHE)) return OCLC_KIND_CACHE;
  if (bundle::isKnown(bundle::kindNamed(value))) return static_cast<oclc_kind>(bundle::kindNamed(value));
  std::string known = "one of: ";
  for (const bundle::KindInfo& info : bundle::artifactKinds) known.append(info.name) += " ";
  refuseVariable(name, known + kindName(OCLC_KIND_CACHE));
}

uint64_t cacheMib(const char* name) {
  std::string value = environmentVariable(name);
  if (value.empty()) return defaultCacheMib;
  if (value != std::to_string(bundle::leadingNumber(value)))
    refuseVariable(name, "a whole number of mebibytes");
  return bundle::leadingNumber(value);
}

void logToStandardError(const char* line, void*) { std::fprintf(stderr, "oclc: %s\n", line); }

bool areParameters(std::string_view text) {
  auto isPart = [](char c) { return bundle::isIdentifierCharacter(c) || c == ',' || c == ' ' || c == '.'; };
  return text.empty() ||
         (text.size() >= 2 && text.back() == ')' && std::all_of(text.begin() + 1, text.end() - 1, isPart));
}

}  // namespace

const char* kindName(oclc_kind kind) {
  if (kind == OCLC_KIND_CACHE) return "cache";
  auto stored = static_cast<bundle::ArtifactKind>(kind);  // The two enumerations share their numbers.
  return bundle::isKnown(stored) ? bundle::infoOf(stored).name : nullptr;
}

Switches completed(Switches switches) {
  if (!switches.force) switches.force = forcedKind("OCLC_LOADER_FORCE");
  if (!switches.fallback) switches.fallback = flag("OCLC_LOADER_FALLBACK", true);
  if (!switches.log) switches.log = Logger{flag("OCLC_LOADER_LOG", false) ? logToStandardError : nullptr};
  if (!switches.cache) switches.cache = flag("OCLC_LOADER_CACHE", true) ? OCLC_CACHE_ON : OCLC_CACHE_OFF;
  if (!switches.cacheLimit) switches.cacheLimit = cacheMib("OCLC_LOADER_CACHE_MIB") << 20;
  if (!switches.cacheFolder) {
    std::string folder = environmentVariable("OCLC_LOADER_CACHE_DIR");
    switches.cacheFolder = folder.empty() ? defaultCacheFolder() : folder;
  }
  return switches;
}

void validate(const bundle::Overrides& overrides) {
  for (const auto& [name, value, parameters] : overrides.defines) {
    if (!bundle::isIdentifier(name) || !areParameters(parameters))
      throw Refusal(OCLC_INVALID_ARGUMENT, "the request's '" + name + parameters + "' is no macro's name");
    if (value && value->find_first_of("\r\n") != std::string::npos)
      throw Refusal(OCLC_INVALID_ARGUMENT,
                    "the request's value of " + name + " has a line break; put such text in a preamble");
  }
}

}  // namespace oclc::loader
