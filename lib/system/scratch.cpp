#include "system/scratch.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "base/failure.hpp"
#include "system/files.hpp"

namespace oclc::system {
namespace {

/// Empty where there is no ScratchArea, or where its folder could not be made.
std::string area;

std::string folderTemplate() {
  llvm::SmallString<128> parent(area);
  if (area.empty()) llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, parent);
  return parent.str().str() + "/oclc-XXXXXX";
}

/// Uses only what a signal handler may. A process that is still running may add files meanwhile.
void removeTree(int parent, const char* name) {
  constexpr int attempts = 100;
  if (unlinkat(parent, name, 0) == 0) return;
  for (int attempt = 0; attempt < attempts && unlinkat(parent, name, AT_REMOVEDIR) != 0 && errno == ENOTEMPTY;
       ++attempt) {
    int folder = openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    alignas(dirent64) char entries[1024];
    for (ssize_t size = 0; (size = syscall(SYS_getdents64, folder, entries, sizeof entries)) > 0;)
      for (ssize_t at = 0; at < size;) {
        const auto* entry = reinterpret_cast<const dirent64*>(entries + at);
        if (std::strcmp(entry->d_name, ".") != 0 && std::strcmp(entry->d_name, "..") != 0)
          removeTree(folder, entry->d_name);
        at += entry->d_reclen;
      }
    close(folder);
  }
}

void removeAndEnd(int signal) {
  ScratchArea::remove();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

ScratchArea::ScratchArea() {
  for (int signal : {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGTERM})
    if (std::signal(signal, removeAndEnd) == SIG_IGN) std::signal(signal, SIG_IGN);
  // Most runs need no temporary file, so a failure is left for a ScratchFolder to report.
  if (std::string folder = folderTemplate(); mkdtemp(folder.data())) area = std::move(folder);
}

void ScratchArea::remove() {
  if (!area.empty()) removeTree(AT_FDCWD, area.c_str());
}

ScratchFolder::ScratchFolder() : folder_(folderTemplate()) {
  if (!mkdtemp(folder_.data()))
    throw Failure(Status::BadInput, std::string("cannot make a temporary folder: ") + std::strerror(errno));
}

ScratchFolder::~ScratchFolder() { removeTree(AT_FDCWD, folder_.c_str()); }

std::string ScratchFolder::path(std::string_view name) const { return folder_ + "/" + std::string(name); }

std::string ScratchFolder::write(std::string_view name, std::string_view contents) const {
  std::string file = path(name);
  if (std::error_code error = writeInto(file, contents))
    throw Failure(Status::BadInput, "cannot write '" + file + "': " + error.message());
  return file;
}

std::optional<std::string> ScratchFolder::read(std::string_view name) const {
  auto buffer = llvm::MemoryBuffer::getFile(path(name));
  if (!buffer) return std::nullopt;
  return (*buffer)->getBuffer().str();
}

}  // namespace oclc::system
