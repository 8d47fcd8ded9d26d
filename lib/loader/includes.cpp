#include "loader/includes.hpp"

#include "bundle/text.hpp"

namespace oclc::loader {

std::string withoutLineSplices(std::string_view source) {
  std::string text;
  for (size_t start = 0, end = 0; start < source.size(); start = end + 1) {
    end = std::min(source.find('\n', start), source.size());
    std::string_view line = source.substr(start, end - start);
    line = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    size_t splice = bundle::endsWith(line, "\\") ? 1 : bundle::endsWith(line, "?\?/") ? 3 : 0;
    text.append(line.substr(0, line.size() - splice)).append(splice == 0 ? "\n" : "");
  }
  return text;
}

bool mayReadFiles(std::string_view source) {
  std::string text = withoutLineSplices(source);
  for (std::string_view word : {"include", "import", "embed"})
    for (size_t place = 0; (place = text.find(word, place + 1)) != text.npos;) {
      std::string_view before(text.data(), text.find_last_not_of(" \t\f\v", place - 1) + 1);
      for (std::string_view lead : {"#", "%:", "?\?=", "*/", "__has_"})
        if (bundle::endsWith(before, lead)) return true;
    }
  return false;
}

bool mayReadFiles(const std::vector<std::string>& options) {
  for (const std::string& option : options)
    for (std::string_view lead : {"-include", "--include", "-imacros", "@"})
      if (bundle::startsWith(option, lead)) return true;
  return false;
}

}  // namespace oclc::loader
