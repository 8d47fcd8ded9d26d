#include "loader/request.hpp"

#include <cstdio>

#include "bundle/text.hpp"
#include "loader/platform.hpp"

namespace oclc::loader {
namespace {

using bundle::startsWith;

constexpr uint64_t defaultCacheMib = 1024;
constexpr oclc_kind kinds[] = {OCLC_KIND_SOURCE, OCLC_KIND_SPIRV, OCLC_KIND_PTX,    OCLC_KIND_CUBIN,
                               OCLC_KIND_AMD,    OCLC_KIND_INTEL, OCLC_KIND_DEVICE, OCLC_KIND_CACHE};
constexpr const char* kindNames[] = {"source", "spirv", "ptx", "cubin", "amd", "intel", "device", "cache"};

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
  std::string known = "one of:";
  for (oclc_kind kind : kinds) {
    if (value == kindName(kind)) return kind;
    known = known + " " + kindName(kind);
  }
  refuseVariable(name, known);
}

uint64_t cacheMib(const char* name) {
  std::string value = environmentVariable(name);
  if (value.empty()) return defaultCacheMib;
  if (value != std::to_string(bundle::leadingNumber(value)))
    refuseVariable(name, "a whole number of mebibytes");
  return bundle::leadingNumber(value);
}

void logToStandardError(const char* line, void*) { std::fprintf(stderr, "oclc: %s\n", line); }

struct Word {
  std::string written;
  std::string unquoted;
};

/// Double quotes keep spaces within a word, and \" is a quote itself.
std::vector<Word> splitWords(std::string_view text) {
  std::vector<Word> words;
  bool inWord = false;
  bool inQuotes = false;
  for (size_t i = 0; i < text.size(); ++i) {
    bool wasInWord = inWord;
    inWord = inQuotes || std::string_view(" \t\r\n").find(text[i]) == text.npos;
    if (!inWord) continue;
    Word& word = wasInWord ? words.back() : words.emplace_back();
    word.written += text[i];
    if (text.substr(i, 2) == "\\\"") {
      word.written += text[++i];
      word.unquoted += '"';
    } else if (text[i] == '"') {
      inQuotes = !inQuotes;
    } else {
      word.unquoted += text[i];
    }
  }
  return words;
}

bool areParameters(std::string_view text) {
  auto isPart = [](char c) { return bundle::isIdentifierCharacter(c) || c == ',' || c == ' ' || c == '.'; };
  return text.empty() ||
         (text.size() >= 2 && text.back() == ')' && std::all_of(text.begin() + 1, text.end() - 1, isPart));
}

}  // namespace

const char* kindName(oclc_kind kind) {
  for (size_t i = 0; i < std::size(kinds); ++i)
    if (kinds[i] == kind) return kindNames[i];
  return nullptr;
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

void addDefine(bundle::Overrides& overrides, std::string_view name, std::optional<std::string> value) {
  size_t parameters = std::min(name.find('('), name.size());
  overrides.defines.push_back(
      {std::string(name.substr(0, parameters)), std::move(value), std::string(name.substr(parameters))});
}

void addOptions(bundle::Overrides& overrides, std::string_view text) {
  std::vector<Word> words = splitWords(text);
  for (size_t i = 0; i < words.size(); ++i) {
    auto [written, option] = words[i];
    if ((option == "-D" || option == "-U" || option == "-I") && i + 1 < words.size()) {
      written += " " + words[++i].written;
      option += words[i].unquoted;
    }
    size_t equals = option.find('=');
    if (startsWith(option, "-D"))
      addDefine(overrides, option.substr(0, equals).substr(2),
                equals == option.npos ? "1" : option.substr(equals + 1));
    else if (startsWith(option, "-U"))
      addDefine(overrides, option.substr(2), std::nullopt);
    else
      overrides.options.push_back(written);
  }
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
