#include "system/programs.hpp"

#include <elf.h>
#include <link.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Program.h>
#include <csignal>
#include <cstring>

namespace oclc::system {
namespace {

std::string programFolder() {
  static int anchor;
  return llvm::sys::path::parent_path(llvm::sys::fs::getMainExecutable("oclc", &anchor)).str();
}

}  // namespace

bool ToolRun::ranOutOfTime() const { return ending == strsignal(SIGALRM); }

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
