#include "layer/compiler_process.hpp"

#include <dlfcn.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstring>
#include <filesystem>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "recording/disk.hpp"
#include "recording/environment.hpp"

namespace oclc::layer {
namespace {

/// Unlike a pipe, it neither fills up nor sends the application a signal.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = "") : descriptor_(memfd_create("oclc", MFD_CLOEXEC)) {
    if (pwrite(descriptor_, bytes.data(), bytes.size(), 0) != static_cast<ssize_t>(bytes.size()))
      throw Failure(Status::BadInput, std::string("cannot make a file in memory: ") + std::strerror(errno));
  }
  ~MemoryFile() { close(descriptor_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  int descriptor() const { return descriptor_; }
  std::string contents() const { return recording::readFile("/proc/self/fd/" + std::to_string(descriptor_)); }

 private:
  int descriptor_;
};

/// The layer is PREFIX/lib/oclc/liboclc-layer.so.
std::string compilerPath() {
  Dl_info layer{};
  dladdr(reinterpret_cast<void*>(&compilerPath), &layer);
  return std::filesystem::weakly_canonical(layer.dli_fname).parent_path().parent_path().parent_path() /
         "bin/oclc";
}

/// oclc may ask a driver, and the layer in that process must stay out of it.
std::vector<char*> environmentWithoutLayer() {
  std::vector<char*> kept;
  for (char** entry = environ; *entry; ++entry)
    if (!bundle::startsWith(*entry, recording::variables::serve) &&
        !bundle::startsWith(*entry, recording::variables::record))
      kept.push_back(*entry);
  kept.push_back(nullptr);
  return kept;
}

}  // namespace

std::string askCompiler(std::vector<std::string> arguments, std::string_view standardInput) {
  const MemoryFile input(standardInput);
  const MemoryFile output;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  std::string program = compilerPath();
  std::vector<char*> words{program.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);
  pid_t child = 0;
  int error =
      posix_spawn(&child, program.c_str(), &actions, nullptr, words.data(), environmentWithoutLayer().data());
  posix_spawn_file_actions_destroy(&actions);
  if (error) throw Failure(Status::Missing, "cannot start '" + program + "': " + std::strerror(error));
  // The application may reap the child itself, so its status is not to be had.
  while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
  }
  std::string answer = output.contents();
  if (answer.empty()) throw Failure(Status::Crash, "'" + program + "' gave no answer");
  return answer;
}

}  // namespace oclc::layer
