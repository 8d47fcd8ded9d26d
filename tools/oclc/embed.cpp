#include "embed/embed.hpp"

#include <deque>
#include <filesystem>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "commands.hpp"
#include "embed/artifact_files.hpp"
#include "embed/spelling.hpp"
#include "files.hpp"

namespace oclc::tool {
namespace {

namespace fs = std::filesystem;

embed::Module namedModule(const Arguments& arguments) {
  std::optional<std::string> nameSpace = arguments.value(Opt::name_space);
  if (!nameSpace) throw usageError("embed needs --namespace");
  if (std::string fault = embed::namespaceFault(*nameSpace); !fault.empty())
    throw usageError("'" + *nameSpace + "' cannot be a namespace: " + fault);
  std::string name = arguments.value(Opt::module_name).value_or(embed::cPrefix(*nameSpace));
  auto isAllowed = [](char c) {
    return bundle::isIdentifierCharacter(c) || c == '-' || c == '+' || c == '.';
  };
  if (name.empty() || !std::all_of(name.begin(), name.end(), isAllowed))
    throw usageError("--name takes letters, digits and _ - + . but was given '" + name + "'");
  return {name, *nameSpace};
}

/// What each bundle's functions are named after. Letters beyond ASCII are spelled out only where need be.
std::vector<std::string> distinctNames(const std::vector<std::string>& paths) {
  std::multiset<std::string> plainNames;
  for (const std::string& path : paths) plainNames.insert(embed::identifier(fs::path(path).stem().string()));
  std::vector<std::string> names;
  std::map<std::string, std::string> owners;
  for (const std::string& path : paths) {
    if (path == "-")
      throw usageError("embed reads no standard input, because a bundle's file gives it its name");
    std::string stem = fs::path(path).stem();
    names.push_back(plainNames.count(embed::identifier(stem)) > 1 ? embed::withBytesSpelled(stem) : stem);
    auto [owner, isNew] = owners.emplace(embed::identifier(names.back()), path);
    if (!isNew)
      throw usageError("'" + owner->second + "' and '" + path + "' would both be named " + owner->first);
  }
  return names;
}

/// A header that keeps its time makes no caller compile again.
void writeIfChanged(const std::string& path, const std::string& bytes) {
  std::error_code ignored;
  if (!fs::is_regular_file(path, ignored) || readFile(path) != bytes) writeFile(path, bytes);
}

void keepArtifacts(const embed::Module& module, const fs::path& folder) {
  createFolder(folder);
  for (const embed::Source& source : module.sources)
    for (const auto& [name, bytes] : embed::artifactFiles(source)) writeIfChanged(folder / name, bytes);
}

}  // namespace

Status embedCommand(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.inputs();
  if (paths.empty()) throw usageError("no bundles to embed");
  std::vector<std::string> names = distinctNames(paths);
  embed::Module module = namedModule(arguments);
  std::string language = arguments.value(Opt::embed_language).value_or("cpp");
  if (language != "c" && language != "cpp")
    throw usageError("--language takes c or cpp, not '" + language + "'");
  fs::path folder = arguments.value(Opt::output_dir).value_or(".");
  std::string base = folder / (module.name + ".");
  checkOutputs(paths, {base + "h", base + "hpp", base + language});

  std::deque<std::string> contents;
  for (const std::string& path : paths) {
    const std::string& bytes = contents.emplace_back(readFile(path));
    try {
      module.sources.emplace_back(fs::absolute(path), fs::path(path).stem(), names[contents.size() - 1],
                                  bytes);
    } catch (const bundle::ReadError& error) {
      throw Failure(Status::BadInput, "cannot embed '" + path + "': " + error.what());
    }
  }

  if (auto artifactFolder = arguments.value(Opt::artifact_dir)) keepArtifacts(module, *artifactFolder);
  createFolder(folder);
  writeIfChanged(base + "h", embed::cHeader(module));
  writeIfChanged(base + "hpp", embed::cppHeader(module));
  auto form = arguments.has(Opt::portable) ? embed::Form::Portable : embed::Form::Assembler;
  writeFile(base + language, embed::definitions(module, form));
  return Status::Done;
}

}  // namespace oclc::tool
