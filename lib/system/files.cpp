#include "system/files.hpp"

#include <llvm/ADT/ScopeExit.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/raw_ostream.h>

#include <fcntl.h>
#include <sys/stat.h>
#include <csignal>
#include <random>

#include "base/failure.hpp"

namespace oclc::system {
namespace {

std::error_code write(const std::string& path, llvm::sys::fs::CreationDisposition creation,
                      std::string_view bytes) {
  std::error_code error;
  llvm::raw_fd_ostream stream(path, error, creation);
  if (error) return error;
  stream << bytes;
  path == "-" ? stream.flush() : stream.close();
  error = stream.error();
  stream.clear_error();  // It would end the process.
  return error;
}

}  // namespace

std::error_code writeInto(const std::string& path, std::string_view bytes) {
  return write(path, llvm::sys::fs::CD_CreateAlways, bytes);
}

// LLVM's temporary files would replace each % in the whole path.
std::error_code replaceFile(const std::string& path, std::string_view bytes) {
  // A signal waits until no temporary file is left.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before);
  auto unblock = llvm::make_scope_exit([&] { pthread_sigmask(SIG_SETMASK, &before, nullptr); });

  std::string temporary = path + "." + llvm::utohexstr(std::random_device()()) + ".tmp";
  std::error_code error = write(temporary, llvm::sys::fs::CD_CreateNew, bytes);
  if (!error) error = llvm::sys::fs::rename(temporary, path);
  if (error && error != std::errc::file_exists) static_cast<void>(llvm::sys::fs::remove(temporary));
  return error;
}

void touch(const std::string& path) { utimensat(AT_FDCWD, path.c_str(), nullptr, 0); }

bool isFile(const std::string& path) { return llvm::sys::fs::is_regular_file(path); }

FileLock::FileLock(const std::string& path) {
  std::error_code error = llvm::sys::fs::openFileForWrite(path, descriptor_, llvm::sys::fs::CD_OpenAlways);
  if (!error) error = llvm::sys::fs::lockFile(descriptor_);
  if (!error) return;
  if (descriptor_ >= 0) llvm::sys::fs::closeFile(descriptor_);
  throw Failure(Status::BadInput, "cannot lock '" + path + "': " + error.message());
}

FileLock::~FileLock() { llvm::sys::fs::closeFile(descriptor_); }

}  // namespace oclc::system
