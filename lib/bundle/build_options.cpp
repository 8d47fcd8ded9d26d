#include "bundle/build_options.hpp"

#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

/// Double quotes keep spaces within a word, and \" is a quote itself.
std::vector<WrittenOption> splitWords(std::string_view text) {
  std::vector<WrittenOption> words;
  bool inWord = false;
  bool inQuotes = false;
  for (size_t i = 0; i < text.size(); ++i) {
    bool wasInWord = inWord;
    inWord = inQuotes || std::string_view(" \t\r\n").find(text[i]) == text.npos;
    if (!inWord) continue;
    WrittenOption& word = wasInWord ? words.back() : words.emplace_back();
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

/// Vendors' options whose value may be the next word.
bool takesValue(std::string_view option) {
  for (std::string_view name : {"-cl-nv-maxrregcount", "-cl-nv-opt-level", "-cl-nv-arch",
                                "-cl-intel-num-thread-per-eu", "-cl-intel-reqd-eu-thread-count"})
    if (option == name) return true;
  return false;
}

}  // namespace

Define makeDefine(std::string_view head, std::optional<std::string> value) {
  size_t parameters = std::min(head.find('('), head.size());
  return {std::string(head.substr(0, parameters)), std::move(value), std::string(head.substr(parameters))};
}

Define parseDefine(std::string_view text) {
  size_t equals = text.find('=');
  return makeDefine(text.substr(0, equals), std::string(equals == text.npos ? "1" : text.substr(equals + 1)));
}

std::string asOption(const Define& define) {
  return define.value ? "-D" + define.name + define.parameters + "=" + *define.value : "-U" + define.name;
}

const Define* findDefine(const std::vector<Define>& defines, std::string_view name) {
  for (auto define = defines.rbegin(); define != defines.rend(); ++define)
    if (define->name == name) return &*define;
  return nullptr;
}

std::vector<WrittenOption> splitOptions(std::string_view text) {
  std::vector<WrittenOption> words = splitWords(text);
  std::vector<WrittenOption> options;
  for (size_t i = 0; i < words.size(); ++i) {
    auto& [written, option] = options.emplace_back(words[i]);
    if ((option == "-D" || option == "-U" || option == "-I" || takesValue(option)) && i + 1 < words.size()) {
      written += (startsWith(option, "-cl-nv-") ? "=" : " ") + words[++i].written;
      option += words[i].unquoted;
    }
  }
  return options;
}

void addBuildOptions(Settings& settings, std::string_view text) {
  for (const auto& [written, option] : splitOptions(text)) {
    if (startsWith(option, "-D"))
      settings.defines.push_back(parseDefine(option.substr(2)));
    else if (startsWith(option, "-U"))
      settings.defines.push_back(makeDefine(option.substr(2), std::nullopt));
    else
      settings.options.push_back(option == "-cl-no-signed-zeroes" ? "-cl-no-signed-zeros" : written);
  }
}

std::string_view optionName(std::string_view option) {
  if (startsWith(option, "-O")) return "-O";
  return startsWith(option, "-cl-") ? option.substr(0, option.find_first_of("= ")) : option;
}

void put(std::vector<Define>& defines, const Define& define) {
  for (Define& earlier : defines)
    if (earlier.name == define.name) return void(earlier = define);
  defines.push_back(define);
}

void put(std::vector<std::string>& options, const std::string& option) {
  // An unknown option may be a word that stands for itself each time, as after -Xclang.
  if (startsWith(option, "-cl-") || startsWith(option, "-O"))
    for (std::string& earlier : options)
      if (optionName(earlier) == optionName(option)) return void(earlier = option);
  options.push_back(option);
}

void put(Settings& settings, const Settings& more) {
  for (const Define& define : more.defines) put(settings.defines, define);
  for (const std::string& option : more.options) put(settings.options, option);
}

std::string describe(const Define& define) {
  return define.name + (define.value ? define.parameters + "=" + *define.value : " undefined");
}

std::string describe(const std::vector<Define>& defines) {
  std::string text;
  for (const Define& define : defines) text += (text.empty() ? "" : " ") + describe(define);
  return text;
}

std::string describe(const Settings& settings) {
  std::string text;
  for (const Define& define : settings.defines) text += (text.empty() ? "" : " ") + asOption(define);
  for (const std::string& option : settings.options) text += (text.empty() ? "" : " ") + option;
  return text;
}

}  // namespace oclc::bundle
