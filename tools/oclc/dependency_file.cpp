#include "dependency_file.hpp"

#include <filesystem>

#include "base/failure.hpp"

namespace oclc::tool {
namespace {

std::string quotedForMake(const std::string& path) {
  if (path.find_first_of("\r\n") != std::string::npos)
    throw Failure(Status::BadInput, "a dependency file cannot name '" + path + "', which has a line break");
  std::string quoted;
  size_t backslashes = 0;
  for (char c : path) {
    // Backslashes stand for themselves, except in a run before a character that needs one.
    if (c == ' ' || c == '\t' || c == '#' || c == ':') quoted.append(backslashes + 1, '\\');
    if (c == '$') quoted += '$';
    quoted += c;
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return quoted;
}

}  // namespace

std::string DependencyFile::text(const std::vector<std::string>& files) const {
  std::string rules = targets + ":";
  for (const std::string& file : files) rules += " \\\n  " + quotedForMake(file);
  rules += "\n";
  for (size_t i = 1; emptyRules && i < files.size(); ++i) rules += quotedForMake(files[i]) + ":\n";
  return rules;
}

std::optional<DependencyFile> dependencyFileFrom(const Arguments& arguments, const std::string& output) {
  if (!arguments.has(Opt::MD) && !arguments.has(Opt::MF)) return std::nullopt;
  if (output == "-" && !arguments.has(Opt::MF))
    throw usageError("with standard output, -MD needs -MF to name its file");
  DependencyFile file{
      arguments.value(Opt::MF).value_or(std::filesystem::path(output).replace_extension(".d")), "",
      arguments.has(Opt::MP)};
  for (const Argument& argument : arguments.all())
    if (argument.option == Opt::MT || argument.option == Opt::MQ)
      file.targets += (file.targets.empty() ? "" : " ") +
                      (argument.option == Opt::MQ ? quotedForMake(argument.value) : argument.value);
  if (file.targets.empty()) file.targets = quotedForMake(output);
  return file;
}

}  // namespace oclc::tool
