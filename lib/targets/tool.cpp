#include "targets/tool.hpp"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>

namespace oclc::targets {
namespace {

std::string programFolder() {
  static int anchor;
  return llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("oclc", &anchor)).str();
}

}  // namespace

bool isFile(const std::string& path) { return llvm::sys::fs::is_regular_file(path); }

ToolRun runTool(const std::vector<std::string>& arguments) {
  ScratchFolder scratch;
  std::string output = scratch.path("output");
  std::vector<llvm::StringRef> words(arguments.begin(), arguments.end());
  ToolRun run;
  run.status = llvm::sys::ExecuteAndWait(
      words.front(), words, {}, {llvm::StringRef(), llvm::StringRef(output), llvm::StringRef(output)}, 0, 0,
      &run.ending);
  run.output = scratch.read("output").value_or("");
  return run;
}

std::optional<std::string> findTool(std::string_view name, const std::vector<std::string>& folders) {
  std::vector<llvm::StringRef> paths(folders.begin(), folders.end());
  auto found = llvm::sys::findProgramByName(name, paths);
  if (!found) found = llvm::sys::findProgramByName(name);
  if (!found) return std::nullopt;
  return *found;
}

std::string siblingProgram(std::string_view name) { return programFolder() + "/" + std::string(name); }

std::string dataFile(std::string_view name) {
  return llvm::sys::path::parent_path(programFolder()).str() + "/share/oclc/" + std::string(name);
}

}  // namespace oclc::targets
