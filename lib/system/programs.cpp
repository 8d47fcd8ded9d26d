#include "system/programs.hpp"

#include <elf.h>
#include <link.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <csignal>
#include <cstring>
#include <filesystem>

namespace oclc::system {
namespace {

std::string programFolder() {
  static int anchor;
  return llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("oclc", &anchor)).str();
}

ToolRun execute(const std::vector<std::string>& arguments, llvm::StringRef outputFile) {
  std::vector<llvm::StringRef> words(arguments.begin(), arguments.end());
  ToolRun run;
  run.status = llvm::sys::ExecuteAndWait(words.front(), words, {},
                                         {llvm::StringRef(), outputFile, outputFile}, 0, 0, &run.ending);
  return run;
}

}  // namespace

bool ToolRun::ranOutOfTime() const { return ending == strsignal(SIGALRM); }

ToolRun runTool(const std::vector<std::string>& arguments) {
  ScratchFolder scratch;
  ToolRun run = execute(arguments, scratch.path("output"));
  run.output = scratch.read("output").value_or("");
  return run;
}

ToolRun runToolInScratch(std::vector<std::string> arguments) {
  namespace fs = std::filesystem;
  ScratchFolder scratch;
  arguments.front() = fs::absolute(arguments.front());
  const fs::path home = fs::current_path();
  fs::current_path(scratch.path(""));
  ToolRun run = execute(arguments, "output");
  fs::current_path(home);
  run.output = scratch.read("output").value_or("");
  return run;
}

std::vector<char*> pointersTo(const std::vector<std::string>& arguments) {
  std::vector<char*> words;
  words.reserve(arguments.size() + 1);
  for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
  words.push_back(nullptr);
  return words;
}

std::optional<std::string> findTool(std::string_view name, const std::vector<std::string>& folders) {
  std::vector<llvm::StringRef> paths(folders.begin(), folders.end());
  auto found = llvm::sys::findProgramByName(name, paths);
  if (!found) found = llvm::sys::findProgramByName(name);
  if (!found) return std::nullopt;
  return *found;
}

std::string siblingProgram(std::string_view name) { return programFolder() + "/" + std::string(name); }

std::string libraryFile(std::string_view name) {
  return llvm::sys::path::parent_path(programFolder()).str() + "/lib/oclc/" + std::string(name);
}

std::string dataFile(std::string_view name) {
  return std::filesystem::path(programFolder()).parent_path() / "share/oclc" / name;
}

std::string buildIds() {
  std::string notes;
  auto addNotes = [](dl_phdr_info* object, size_t, void* into) {
    llvm::StringRef name = object->dlpi_name;
    for (const auto& segment : llvm::ArrayRef<ElfW(Phdr)>(object->dlpi_phdr, object->dlpi_phnum))
      if (segment.p_type == PT_NOTE && (name.empty() || name.contains("libLLVM")))
        static_cast<std::string*>(into)->append(
            reinterpret_cast<const char*>(object->dlpi_addr + segment.p_vaddr), segment.p_memsz);
    return 0;
  };
  dl_iterate_phdr(addNotes, &notes);
  return notes;
}

}  // namespace oclc::system
