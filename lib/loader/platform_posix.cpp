#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <memory>
#include <system_error>
#include <utility>

#include "loader/platform.hpp"

#ifdef __linux__
#include <sys/auxv.h>
#endif
#ifdef __APPLE__
#define st_mtim st_mtimespec
#else
#include <link.h>
#endif

namespace oclc::loader {
namespace {

struct Descriptor {
  int number;
  ~Descriptor() {
    if (number >= 0) close(number);
  }
};

bool isPrivileged() {
#ifdef __linux__
  return getauxval(AT_SECURE) != 0;
#else
  return issetugid() != 0;
#endif
}

[[noreturn]] void fail(const char* action, const std::string& path, int error = errno) {
  throw FolderError(std::string("cannot ") + action + " '" + path +
                    "': " + std::generic_category().message(error));
}

[[noreturn]] void failToOpen(int folder, const std::string& name, const std::string& path) {
  int error = errno;
  struct stat status {};
  if (fstatat(folder, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISLNK(status.st_mode))
    throw FolderError("'" + path + "' is a symbolic link");
  fail("open", path, error);
}

struct stat trustedStatus(int descriptor, const std::string& path) {
  struct stat status {};
  if (fstat(descriptor, &status) != 0) fail("examine", path);
  if (status.st_uid != geteuid()) throw FolderError("another user owns '" + path + "'");
  if (status.st_mode & (S_IWGRP | S_IWOTH)) throw FolderError("other users can write to '" + path + "'");
  return status;
}

int openFolder(const std::string& path) {
  return open(path.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
}

bool writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

double seconds(timespec time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

#ifdef __APPLE__
std::string loadedOpenClPath() { return "/System/Library/Frameworks/OpenCL.framework/OpenCL"; }
#else
/// Only the start of the name counts, because Python's wheels add a hash to it.
std::string loadedOpenClPath() {
  char found[PATH_MAX] = "";
  auto visit = [](dl_phdr_info* library, size_t, void* path) {
    const char* name = library->dlpi_name ? std::strrchr(library->dlpi_name, '/') : nullptr;
    if (!name || std::string_view(name).rfind("/libOpenCL", 0) != 0) return 0;
    std::snprintf(static_cast<char*>(path), PATH_MAX, "%s", library->dlpi_name);
    return 1;
  };
  dl_iterate_phdr(visit, found);
  return found;
}
#endif

}  // namespace

std::string environmentVariable(const char* name) {
  const char* value = isPrivileged() ? nullptr : std::getenv(name);
  return value ? value : "";
}

std::string defaultCacheFolder() {
  if (std::string base = environmentVariable("XDG_CACHE_HOME"); base[0] == '/')
    return base + "/oclc/programs";
  std::string home = environmentVariable("HOME");
  return home[0] == '/' ? home + "/.cache/oclc/programs" : "";
}

void* findOpenClFunction(const char* name) { return dlsym(RTLD_DEFAULT, name); }

void* openLoadedOpenCl() {
  // A program that is linked to OpenCL calls what is in the global scope, which may be a preloaded tool.
  void* global = dlopen(nullptr, RTLD_LAZY);
  if (global && dlsym(global, "clBuildProgram")) return global;
  std::string path = loadedOpenClPath();
  return path.empty() ? nullptr : dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
}

void* findFunction(void* library, const char* name) { return dlsym(library, name); }

std::FILE* openForReading(const std::string& path) { return std::fopen(path.c_str(), "rbe"); }

uint64_t processId() { return getpid(); }

PrivateFolder::PrivateFolder(std::string path) : path_(std::move(path)) {
  while (path_.size() > 1 && path_.back() == '/') path_.pop_back();  // A final slash would follow a link.
  Descriptor folder{openFolder(path_)};
  if (folder.number < 0 && errno == ENOENT) {
    for (size_t end = 0; (end = path_.find('/', end + 1)) != std::string::npos;)
      mkdir(path_.substr(0, end).c_str(), 0700);
    if (mkdir(path_.c_str(), 0700) != 0 && errno != EEXIST) fail("create", path_);
    folder.number = openFolder(path_);
  }
  if (folder.number < 0) failToOpen(AT_FDCWD, path_, path_);
  trustedStatus(folder.number, path_);
  handle_ = std::exchange(folder.number, -1);
}

PrivateFolder::~PrivateFolder() { close(handle_); }

std::optional<Bytes> PrivateFolder::read(const std::string& name, uint64_t limit) const {
  std::string path = path_ + "/" + name;
  // Without O_NONBLOCK, a named pipe would hang the load.
  Descriptor file{openat(handle_, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
  if (file.number < 0 && errno == ENOENT) return std::nullopt;
  if (file.number < 0) failToOpen(handle_, name, path);
  struct stat status = trustedStatus(file.number, path);
  if (!S_ISREG(status.st_mode)) throw FolderError("'" + path + "' is no regular file");
  if (static_cast<uint64_t>(status.st_size) > limit) return std::nullopt;
  futimens(file.number, nullptr);
  size_t size = status.st_size;
  if (size == 0) return Bytes();
  // Reading into new memory takes several times as long. No file is ever changed in place.
  void* address = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number, 0);
  if (address == MAP_FAILED) fail("read", path);
  return Bytes{{address, [size](void* mapped) { munmap(mapped, size); }},
               {static_cast<const char*>(address), size}};
}

void PrivateFolder::replace(const std::string& name, const std::string& temporaryName,
                            std::string_view bytes) const {
  rlimit limit{};  // Passing it would end the application with SIGXFSZ.
  if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && bytes.size() > limit.rlim_cur) fail("write to", path_, EFBIG);
  Descriptor file{openat(handle_, temporaryName.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)};
  if (file.number < 0) fail("write to", path_);
  if (writeAll(file.number, bytes) && renameat(handle_, temporaryName.c_str(), handle_, name.c_str()) == 0)
    return;
  int error = errno;
  remove(temporaryName);
  fail("write to", path_, error);
}

void PrivateFolder::remove(const std::string& name) const { unlinkat(handle_, name.c_str(), 0); }

std::vector<PrivateFolder::File> PrivateFolder::list() const {
  Descriptor copy{openat(handle_, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  std::unique_ptr<DIR, int (*)(DIR*)> folder(fdopendir(copy.number), closedir);
  if (!folder) fail("list", path_);
  copy.number = -1;
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  std::vector<File> files;
  while (const dirent* entry = readdir(folder.get())) {
    struct stat status {};
    if (fstatat(handle_, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode))
      files.push_back(
          {entry->d_name, static_cast<uint64_t>(status.st_size), seconds(now) - seconds(status.st_mtim)});
  }
  return files;
}

}  // namespace oclc::loader
