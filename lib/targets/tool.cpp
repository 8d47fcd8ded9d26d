#include "targets/tool.hpp"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/raw_ostream.h>

#include <system_error>

namespace oclc::targets {
namespace {

std::string programFolder() {
  static int anchor;
  return llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("oclc", &anchor)).str();
}

}  // namespace

bool isFile(const std::string& path) { return llvm::sys::fs::is_regular_file(path); }

ScratchFolder::ScratchFolder() {
  llvm::SmallString<128> folder;
  if (std::error_code error = llvm::sys::fs::createUniqueDirectory("oclc", folder))
    throw std::system_error(error, "cannot make a temporary folder");
  folder_ = folder.str();
}

ScratchFolder::~ScratchFolder() { static_cast<void>(llvm::sys::fs::remove_directories(folder_)); }

std::string ScratchFolder::path(std::string_view name) const { return folder_ + "/" + std::string(name); }

std::string ScratchFolder::write(std::string_view name, std::string_view contents) const {
  std::string file = path(name);
  std::error_code error;
  llvm::raw_fd_ostream stream(file, error);
  if (!error) {
    stream << contents;
    stream.close();
    error = stream.error();
    stream.clear_error();
  }
  if (error) throw std::system_error(error, "cannot write '" + file + "'");
  return file;
}

std::optional<std::string> ScratchFolder::read(std::string_view name) const {
  auto buffer = llvm::MemoryBuffer::getFile(path(name));
  if (!buffer) return std::nullopt;
  return (*buffer)->getBuffer().str();
}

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
