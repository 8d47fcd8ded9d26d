#include "system/child_process.hpp"

#include <poll.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "base/failure.hpp"
#include "system/memory.hpp"
#include "system/scratch.hpp"

namespace oclc::system {
namespace {

// Clang recurses once for each 'else if' and each term of a sum. Only pages in use count as memory.
constexpr size_t stackBytes = size_t(1) << 30;

pid_t livingParent = 0;  ///< For a child's signal handler.

void check(bool succeeded) {
  if (!succeeded)
    throw Failure(Status::Crash, std::string("cannot start a worker process: ") + std::strerror(errno));
}

bool sendAll(int socket, std::string_view bytes) {
  while (!bytes.empty()) {
    ssize_t sent = send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    bytes.remove_prefix(std::max<ssize_t>(sent, 0));
  }
  return true;
}

bool sendNumber(int socket, size_t number) {
  return sendAll(socket, {reinterpret_cast<const char*>(&number), sizeof number});
}

/// Appends what can be read without waiting. Returns false once the other end is closed.
bool drain(int socket, std::string& bytes) {
  std::array<char, 65536> buffer;
  for (;;) {
    ssize_t count = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count <= 0) return count < 0 && (errno == EAGAIN || errno == EINTR);
    bytes.append(buffer.data(), count);
  }
}

struct Service {
  const ChildProcess::Task& task;
  int channel;
};

void* serve(void* argument) {
  const auto& service = *static_cast<Service*>(argument);
  size_t index = 0;
  while (recv(service.channel, &index, sizeof index, MSG_WAITALL) == sizeof index) {
    std::string bytes = service.task(index);
    if (!sendNumber(service.channel, bytes.size()) || !sendAll(service.channel, bytes)) break;
  }
  _exit(0);
}

[[noreturn]] void becomeChild(Service service, int messages, pid_t parent) {
  setpgid(0, 0);
  for (int signal = 1; signal < SIGSYS; ++signal) std::signal(signal, SIG_DFL);
  livingParent = parent;
  std::signal(SIGTERM, [](int) {
    if (getppid() != livingParent) ScratchArea::remove();
    kill(0, SIGKILL);
  });
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  if (getppid() != parent) _exit(0);
  dup2(messages, STDOUT_FILENO);
  dup2(messages, STDERR_FILENO);

  pthread_attr_t attributes;
  pthread_t thread{};
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stackBytes);
  // Under a tight 'ulimit -v' the ordinary stack has to do.
  if (pthread_create(&thread, &attributes, serve, &service) != 0) serve(&service);
  for (;;) pause();
}

}  // namespace

ChildProcess::ChildProcess(const Task& task) : inheritedBytes_(allocatedBytes()) {
  std::array<int, 2> channel{};
  std::array<int, 2> messages{};
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel.data()) == 0);
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, messages.data()) == 0);
  pid_t parent = getpid();
  process_ = fork();
  check(process_ >= 0);
  if (process_ == 0) becomeChild({task, channel[1]}, messages[1], parent);
  setpgid(process_, process_);
  close(channel[1]);
  close(messages[1]);
  channel_ = channel[0];
  messages_ = messages[0];
}

ChildProcess::~ChildProcess() {
  stop();
  close(channel_);
  close(messages_);
}

void ChildProcess::send(size_t request) {
  received_.clear();
  output_.clear();
  sendNumber(channel_, request);
}

std::optional<std::string> ChildProcess::receive() {
  bool open = drain(channel_, received_);
  collectOutput();
  size_t size = 0;
  if (received_.size() >= sizeof size) {
    std::memcpy(&size, received_.data(), sizeof size);
    if (received_.size() - sizeof size == size) return received_.substr(sizeof size);
  }
  if (!open) stop();
  return std::nullopt;
}

void ChildProcess::collectOutput() {
  drain(messages_, output_);
  output_.resize(std::min(output_.size(), keptOutputBytes));
}

void ChildProcess::stop() {
  if (!alive()) return;
  kill(-process_, SIGKILL);
  while (waitpid(process_, &waitStatus_, 0) < 0 && errno == EINTR) continue;
  process_ = 0;
  collectOutput();
}

std::string ChildProcess::ending() const {
  if (WIFSIGNALED(waitStatus_)) return strsignal(WTERMSIG(waitStatus_));
  return "exit status " + std::to_string(WEXITSTATUS(waitStatus_));
}

size_t ChildProcess::memoryBytes() const {
  return std::max(residentBytes(process_), inheritedBytes_) - inheritedBytes_;
}

void ChildProcess::waitForAny(const std::vector<const ChildProcess*>& children,
                              std::chrono::milliseconds time) {
  std::vector<pollfd> descriptors;
  for (const ChildProcess* child : children)
    for (int descriptor : {child->channel_, child->messages_}) descriptors.push_back({descriptor, POLLIN, 0});
  poll(descriptors.data(), descriptors.size(), time.count());
}

}  // namespace oclc::system
