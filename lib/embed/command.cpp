#include "embed/command.hpp"

#include <deque>
#include <filesystem>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "embed/artifact_files.hpp"
#include "embed/spelling.hpp"

namespace oclc::embed {
namespace {

namespace fs = std::filesystem;

std::string stemOf(const std::string& path) { return fs::u8path(path).stem().u8string(); }

std::string within(const std::string& folder, const std::string& name) {
  return (fs::u8path(folder) / fs::u8path(name)).u8string();
}

Module namedModule(const Options& options) {
  if (!options.nameSpace) throw usageError("embed needs --namespace");
  if (std::string fault = namespaceFault(*options.nameSpace); !fault.empty())
    throw usageError("'" + *options.nameSpace + "' cannot be a namespace: " + fault);
  std::string name = options.name.value_or(cPrefix(*options.nameSpace));
  auto isAllowed = [](char c) {
    return bundle::isIdentifierCharacter(c) || c == '-' || c == '+' || c == '.';
  };
  if (name.empty() || !std::all_of(name.begin(), name.end(), isAllowed))
    throw usageError("--name takes letters, digits and _ - + . but was given '" + name + "'");
  return {name, *options.nameSpace};
}

/// What each bundle's functions are named after. Letters beyond ASCII are spelled out only where need be.
std::vector<std::string> distinctNames(const std::vector<std::string>& paths) {
  std::multiset<std::string> plainNames;
  for (const std::string& path : paths) plainNames.insert(identifier(stemOf(path)));
  std::vector<std::string> names;
  std::map<std::string, std::string> owners;
  for (const std::string& path : paths) {
    if (path == "-")
      throw usageError("embed reads no standard input, because a bundle's file gives it its name");
    std::string stem = stemOf(path);
    names.push_back(plainNames.count(identifier(stem)) > 1 ? withBytesSpelled(stem) : stem);
    auto [owner, isNew] = owners.emplace(identifier(names.back()), path);
    if (!isNew)
      throw usageError("'" + owner->second + "' and '" + path + "' would both be named " + owner->first);
  }
  return names;
}

/// A header that keeps its time makes no caller compile again.
void writeIfChanged(const Disk& disk, const std::string& path, const std::string& bytes) {
  std::error_code ignored;
  if (!fs::is_regular_file(fs::u8path(path), ignored) || disk.read(path) != bytes) disk.write(path, bytes);
}

void keepArtifacts(const Disk& disk, const Module& module, const std::string& folder) {
  disk.createFolder(folder);
  for (const Source& source : module.sources)
    for (const auto& [name, bytes] : artifactFiles(source)) writeIfChanged(disk, within(folder, name), bytes);
}

}  // namespace

Outputs outputsOf(const Options& options) {
  if (options.bundles.empty()) throw usageError("no bundles to embed");
  std::string base = within(options.outputFolder.value_or("."), namedModule(options).name + ".");
  std::string language = options.language.value_or("cpp");
  if (language != "c" && language != "cpp")
    throw usageError("--language takes c or cpp, not '" + language + "'");
  return {base + "h", base + "hpp", base + language};
}

void run(const Options& options, const Disk& disk) {
  Outputs outputs = outputsOf(options);
  std::vector<std::string> names = distinctNames(options.bundles);
  Module module = namedModule(options);
  std::deque<std::string> contents;
  for (const std::string& path : options.bundles) {
    const std::string& bytes = contents.emplace_back(disk.read(path));
    try {
      module.sources.emplace_back(fs::absolute(fs::u8path(path)).u8string(), stemOf(path),
                                  names[contents.size() - 1], bytes);
    } catch (const bundle::ReadError& error) {
      throw Failure(Status::BadInput, "cannot embed '" + path + "': " + error.what());
    }
  }

  if (options.artifactFolder) keepArtifacts(disk, module, *options.artifactFolder);
  disk.createFolder(options.outputFolder.value_or("."));
  writeIfChanged(disk, outputs.cHeader, cHeader(module));
  writeIfChanged(disk, outputs.cppHeader, cppHeader(module));
  disk.write(outputs.definitions, definitions(module, options.form));
}

}  // namespace oclc::embed
