#include "system/application.hpp"

#include <dlfcn.h>
#include <link.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

#include "base/failure.hpp"
#include "system/programs.hpp"

namespace oclc::system {

int runApplication(const std::vector<std::string>& arguments) {
  std::vector<char*> words = pointersTo(arguments);
  sigset_t awaited;
  sigset_t before;
  sigemptyset(&awaited);
  for (int signal : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2})
    sigaddset(&awaited, signal);
  std::signal(SIGCHLD, SIG_DFL);  // Where it is ignored, a child leaves no status.
  pthread_sigmask(SIG_BLOCK, &awaited, &before);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &before);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t child = 0;
  int error = posix_spawnp(&child, words.front(), nullptr, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (error)
    throw Failure(Status::Missing, "cannot start '" + arguments.front() + "': " + std::strerror(error));

  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    siginfo_t received{};
    // What the terminal sends has reached the program too.
    if (int signal = sigwaitinfo(&awaited, &received);
        signal > 0 && signal != SIGCHLD && received.si_code <= 0)
      kill(child, signal);
  }
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void setVariable(const char* name, const std::string& value) {
  value.empty() ? unsetenv(name) : setenv(name, value.c_str(), 1);
}

void prependToVariable(const char* name, const std::string& entry) {
  const char* others = std::getenv(name);
  setVariable(name, others && *others ? entry + ":" + others : entry);
}

std::string findLibrary(const char* name) {
  void* library = dlopen(name, RTLD_LAZY);
  link_map* entry = nullptr;
  return library && dlinfo(library, RTLD_DI_LINKMAP, &entry) == 0 ? entry->l_name : "";
}

bool changesUser(const std::string& program) {
  struct stat status {};
  if (stat(findTool(program).value_or(program).c_str(), &status) != 0) return false;
  return ((status.st_mode & S_ISUID) && status.st_uid != getuid()) ||
         ((status.st_mode & S_ISGID) && status.st_gid != getgid());
}

}  // namespace oclc::system
