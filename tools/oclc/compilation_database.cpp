#include "compilation_database.hpp"

#include <nlohmann/json.hpp>

#include <filesystem>
#include <map>

#include "base/failure.hpp"
#include "bundle/checksum.hpp"
#include "bundle/text.hpp"
#include "compiler/editor.hpp"
#include "files.hpp"
#include "system/files.hpp"

namespace oclc::tool {
namespace {

namespace fs = std::filesystem;
using Entry = nlohmann::ordered_json;

std::string fullPath(const std::string& path) { return fs::absolute(path).lexically_normal(); }

std::string textOf(const Entry& entry, int indent) {
  return entry.dump(indent, ' ', false, Entry::error_handler_t::replace);
}

/// Writes the prelude too.
Entry entryOf(const Output& output, const Input& input, const compiler::EditorSetup& setup,
              const std::string& preludePath) {
  writeFile(preludePath, setup.prelude);
  std::vector<std::string> arguments{"clang"};
  arguments.insert(arguments.end(), setup.arguments.begin(), setup.arguments.end());
  arguments.insert(arguments.end(), {"-include", fullPath(preludePath)});
  for (const std::string& file : setup.forcedIncludes) arguments.insert(arguments.end(), {"-include", file});
  arguments.insert(arguments.end(), {"-c", fullPath(input.path)});
  return {{"directory", fs::current_path().string()},
          {"file", fullPath(input.path)},
          {"output", output.path},
          {"arguments", arguments}};
}

/// The rules of a parallel build all add to one database.
void putEntries(const std::string& folder, const std::vector<Entry>& entries) {
  const std::string path = folder + "/compile_commands.json";
  const system::FileLock lock(path + ".lock");
  Entry database = system::isFile(path) ? Entry::parse(readText(path), nullptr, false) : Entry::array();
  if (!database.is_array())
    throw Failure(Status::BadInput, "'" + path + "' is no compilation database, so it stays as it is");
  for (const Entry& entry : entries) {
    auto same = std::find_if(database.begin(), database.end(), [&](const Entry& known) {
      return known.contains("file") && known["file"] == entry["file"];
    });
    (same == database.end() ? database.emplace_back() : *same) = entry;
  }
  writeFile(path, textOf(database, 2) + "\n");
}

}  // namespace

void writeCompilationDatabases(const std::deque<Output>& outputs) {
  std::map<std::string, std::vector<Entry>> ofFile;
  std::map<std::string, std::vector<Entry>> ofFolder;
  for (const Output& output : outputs) {
    if (!output.entryFile && !output.databaseFolder) continue;
    if (output.entryFile) ofFile.try_emplace(*output.entryFile);
    const std::optional<compiler::EditorSetup> setup = compiler::editorSetupOf(output.plan);
    for (const Input& input : output.plan.common.inputs) {
      if (!setup || input.contents || isNamedAsSpirv(input.path)) continue;
      const std::string prelude =
          compiler::stemOf(input) + "-" + bundle::hex(bundle::checksum(fullPath(input.path))) + ".h";
      if (output.entryFile)
        ofFile[*output.entryFile].push_back(
            entryOf(output, input, *setup, *output.entryFile + "." + prelude));
      if (!output.databaseFolder) continue;
      createFolder(*output.databaseFolder);
      ofFolder[*output.databaseFolder].push_back(
          entryOf(output, input, *setup, *output.databaseFolder + "/" + prelude));
    }
  }
  for (const auto& [path, entries] : ofFile) {
    std::string text;
    for (const Entry& entry : entries) text += textOf(entry, -1) + ",\n";
    writeFile(path, text);
  }
  for (const auto& [folder, entries] : ofFolder) putEntries(folder, entries);
}

}  // namespace oclc::tool
