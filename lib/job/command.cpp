#include "job/command.hpp"

#include <algorithm>
#include <cctype>

#include "bundle/text.hpp"

namespace oclc {
namespace {

std::string quoted(const std::string& word) {
  auto isPlain = [](unsigned char c) {
    return std::isalnum(c) || std::string_view("_-+=:,./%").find(c) != std::string::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain)) return word;
  std::string result = "'";
  for (char c : word) result += c == '\'' ? "'\\''" : std::string(1, c);
  return result + "'";
}

std::string asInput(const std::string& path) {
  return path.size() > 1 && (path[0] == '-' || path[0] == '@') ? "./" + path : path;
}

}  // namespace

std::vector<std::string> argumentsOf(const Job& job) {
  Options options = job.options;
  std::vector<std::string> words;
  auto add = [&](const char* option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  if (job.recordedBuild.empty()) {
    for (const Input& input : job.inputs) words.push_back(asInput(input.path));
  } else {
    // The recording has these.
    words.push_back(asInput(job.recordedBuild));
    options.standard = Options().standard;
    options.languageOptions = options.vendorOptions = {};
    options.optimization = Optimization::Full;
    options.debugInfo = false;
  }
  if (options.standard != Options().standard) words.push_back("-cl-std=" + options.standard);
  for (const auto* defines : {&job.options.defines, &job.variant})
    for (const bundle::Define& define : *defines) words.push_back(asOption(define));
  for (const auto& constant : options.specConstants)
    add("--spec", constant.name + ":" + constant.type + "=" + constant.defaultValue);
  for (const std::string& folder : options.includeDirectories) add("-I", folder);
  for (const std::string& file : options.forcedIncludes) add("-include", file);
  words.insert(words.end(), options.languageOptions.begin(), options.languageOptions.end());
  words.insert(words.end(), options.warningOptions.begin(), options.warningOptions.end());
  for (const std::string& edit : options.extensionEdits) words.push_back("-cl-ext=" + edit);
  for (const auto& [from, to] : options.prefixMap) words.push_back("-ffile-prefix-map=" + from + "=" + to);
  for (const std::string& option : options.vendorOptions)
    for (std::string& word : bundle::split(option, " ")) words.push_back(std::move(word));
  if (options.optimization == Optimization::None && options.vendorValue("-O") != "0")
    words.emplace_back("-O0");
  if (options.debugInfo) words.emplace_back("-g");
  if (options.checksBounds) words.emplace_back("--check-bounds");
  if (options.skipsUnusedFunctions) words.emplace_back("-fskip-unused-functions");
  for (const std::string& name : options.disabledWorkarounds) words.push_back("-fno-workaround=" + name);
  if (job.goal == Goal::Object) words.emplace_back("-c");
  if (job.goal == Goal::Preprocessed) words.emplace_back("-E");
  add("--math-library", options.mathLibrary);
  add("--cuda-path", options.cudaPath);
  add("--rocm-path", options.rocmPath);
  if (job.profile) add("--profile", job.profile->argument);
  if (job.sibling) add("--target", job.sibling->text);
  if (job.goal != Goal::SourceCheck) add("--target", job.target.text);
  if (job.limits.seconds != Limits().seconds) add("--timeout", std::to_string(job.limits.seconds));
  if (job.limits.memoryMib != Limits().memoryMib) add("--memory-limit", std::to_string(job.limits.memoryMib));
  return words;
}

std::string reproductionCommand(const Job& job) {
  std::string arguments = joinCommand(argumentsOf(job));
  if (job.options.checksBounds) return "oclc run " + arguments + " --global 1";
  bool isCheck = job.goal == Goal::SourceCheck || !job.recordedBuild.empty();
  return isCheck ? "oclc check " + arguments : "oclc " + arguments + " -o /dev/null";
}

std::string joinCommand(const std::vector<std::string>& words) {
  std::string command;
  for (const std::string& word : words) command += (command.empty() ? "" : " ") + quoted(word);
  return command;
}

// LLVM's tokenizer would take a backslash inside single quotes for an escape, which a shell does not.
std::optional<std::vector<std::string>> splitCommand(std::string_view text) {
  std::vector<std::string> words;
  bool inWord = false;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    char c = text[i];
    if (!quote && !inWord && c == '#') {
      i = std::min(text.find_first_of("\r\n", i), text.size());
      continue;
    }
    if (!quote && std::isspace(static_cast<unsigned char>(c))) {
      inWord = false;
      continue;
    }
    if (quote != '\'' && text.substr(i, 3) == "\\\r\n") {
      i += 2;
      continue;
    }
    bool escapes =
        c == '\\' && i + 1 < text.size() &&
        (!quote || (quote == '"' && std::string_view("\"\\$`\n").find(text[i + 1]) != std::string::npos));
    if (escapes && text[++i] == '\n') continue;
    if (!inWord) words.emplace_back();
    inWord = true;
    if (escapes)
      words.back() += text[i];
    else if (quote ? c == quote : c == '"' || c == '\'')
      quote = quote ? '\0' : c;
    else
      words.back() += c;
  }
  if (quote) return std::nullopt;
  return words;
}

}  // namespace oclc
