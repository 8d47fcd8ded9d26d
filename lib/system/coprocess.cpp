#include "system/coprocess.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include "base/failure.hpp"

namespace oclc::system {

Coprocess::Coprocess(const std::vector<std::string>& arguments, const std::string& outputFile) {
  auto refuse = [&](int error) {
    return Failure(Status::Missing, "cannot start '" + arguments.front() + "': " + std::strerror(error));
  };
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw refuse(errno);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, outputFile.c_str(), O_WRONLY | O_CREAT | O_APPEND,
                                   0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  int error = posix_spawn(&process_, arguments.front().c_str(), &actions, nullptr,
                          pointersTo(arguments).data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  socket_ = ends[0];
  if (!error) return;
  close(socket_);
  throw refuse(error);
}

Coprocess::~Coprocess() {
  if (process_) {
    kill(process_, SIGKILL);
    collect();
  }
  close(socket_);
}

int Coprocess::collect() {
  int status = 0;
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) continue;
  process_ = 0;
  return status;
}

void Coprocess::giveTurn() const { send(socket_, "", 1, MSG_NOSIGNAL); }

std::optional<ToolRun> Coprocess::awaitTurn() {
  char byte = 0;
  ssize_t count = 0;
  do count = recv(socket_, &byte, 1, 0);
  while (count < 0 && errno == EINTR);
  if (count == 1) return std::nullopt;
  int status = collect();
  return WIFSIGNALED(status) ? ToolRun{-1, strsignal(WTERMSIG(status))} : ToolRun{WEXITSTATUS(status)};
}

}  // namespace oclc::system
