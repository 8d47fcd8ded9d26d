#include "bundle/build_options.hpp"

#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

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

}  // namespace

Define makeDefine(std::string_view head, std::optional<std::string> value) {
  size_t parameters = std::min(head.find('('), head.size());
  return {std::string(head.substr(0, parameters)), std::move(value), std::string(head.substr(parameters))};
}

Define parseDefine(std::string_view text) {
  size_t equals = text.find('=');
  return makeDefine(text.substr(0, equals), std::string(equals == text.npos ? "1" : text.substr(equals + 1)));
}

void addBuildOptions(Overrides& overrides, std::string_view text) {
  std::vector<Word> words = splitWords(text);
  for (size_t i = 0; i < words.size(); ++i) {
    auto [written, option] = words[i];
    if ((option == "-D" || option == "-U" || option == "-I") && i + 1 < words.size()) {
      written += " " + words[++i].written;
      option += words[i].unquoted;
    }
    if (startsWith(option, "-D"))
      overrides.defines.push_back(parseDefine(option.substr(2)));
    else if (startsWith(option, "-U"))
      overrides.defines.push_back(makeDefine(option.substr(2), std::nullopt));
    else
      overrides.options.push_back(written);
  }
}

}  // namespace oclc::bundle
