// oclc-embed takes the arguments of `oclc embed`. @FILE stands for the lines of that file, each one argument.

#include <cstdio>
#include <filesystem>
#include <map>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "disk.hpp"

namespace oclc::embed {
namespace {

Options parse(const std::vector<std::string>& words) {
  Options options;
  const std::map<std::string, std::optional<std::string>*> valued = {
      {"--namespace", &options.nameSpace},         {"--name", &options.name},
      {"--language", &options.language},           {"--output-dir", &options.outputFolder},
      {"--artifact-dir", &options.artifactFolder},
  };
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (auto option = valued.find(*word); option != valued.end()) {
      if (++word == words.end()) throw usageError(option->first + " needs a value");
      *option->second = *word;
    } else if (*word == "--portable") {
      options.form = Form::Portable;
    } else if (bundle::startsWith(*word, "-")) {
      throw usageError("unknown option '" + *word + "'");
    } else {
      options.bundles.push_back(*word);
    }
  }
  return options;
}

template <typename Character>
int runProgram(int count, Character** arguments) try {
  Disk disk = standardDisk();
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) {
    std::string word = std::filesystem::path(arguments[i]).u8string();
    if (!bundle::startsWith(word, "@"))
      words.push_back(word);
    else
      for (const std::string& line : bundle::split(disk.read(word.substr(1)), "\r\n")) words.push_back(line);
  }
  run(parse(words), disk);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "oclc-embed: error: %s\n", error.what());
  const auto* failure = dynamic_cast<const Failure*>(&error);
  return static_cast<int>(failure ? failure->status : Status::BadInput);
}

}  // namespace
}  // namespace oclc::embed

#ifdef _WIN32
// The arguments of main lose what the system's code page lacks.
int wmain(int count, wchar_t** arguments) { return oclc::embed::runProgram(count, arguments); }
#else
int main(int count, char** arguments) { return oclc::embed::runProgram(count, arguments); }
#endif
