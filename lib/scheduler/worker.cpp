#include "scheduler/worker.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "job/command.hpp"
#include "job/json.hpp"
#include "system/scratch.hpp"

namespace oclc::scheduler {
namespace {

using Clock = std::chrono::steady_clock;

// Clang recurses once for each 'else if' and each term of a sum. Only pages in use count as memory.
constexpr size_t stackBytes = size_t(1) << 30;
constexpr size_t mebibyte = size_t(1) << 20;
constexpr size_t keptMessageBytes = 2000;
constexpr std::chrono::milliseconds measuringInterval(20);

void check(bool succeeded) {
  if (!succeeded) throw std::system_error(errno, std::generic_category(), "cannot start a worker process");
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
  const Worker::Task& task;
  int channel;
};

void* serve(void* argument) {
  const auto& service = *static_cast<Service*>(argument);
  size_t index = 0;
  while (recv(service.channel, &index, sizeof index, MSG_WAITALL) == sizeof index) {
    std::string bytes = serialize(service.task(index));
    if (!sendNumber(service.channel, bytes.size()) || !sendAll(service.channel, bytes)) break;
  }
  _exit(0);
}

[[noreturn]] void becomeWorker(Service service, int messages, pid_t parent) {
  setpgid(0, 0);
  for (int signal = 1; signal < SIGSYS; ++signal) std::signal(signal, SIG_DFL);
  static const pid_t livingParent = parent;
  std::signal(SIGTERM, [](int) {
    if (getppid() != livingParent) system::ScratchArea::remove();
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

/// Of a process and of the tools that it runs.
size_t residentBytes(pid_t process) {
  std::string folder = "/proc/" + std::to_string(process);
  size_t total = 0;
  size_t pages = 0;
  std::ifstream(folder + "/statm") >> total >> pages;
  size_t bytes = pages * sysconf(_SC_PAGESIZE);
  std::error_code error;
  for (std::filesystem::directory_iterator task(folder + "/task", error), end; !error && task != end;
       task.increment(error)) {
    std::ifstream children(task->path() / "children");
    for (pid_t child = 0; children >> child;) bytes += residentBytes(child);
  }
  return bytes;
}

/// What this process has allocated. A fork shares it, and does not count it among its job's memory.
size_t allocatedBytes() {
  size_t total = 0;
  size_t resident = 0;
  size_t ofFiles = 0;
  std::ifstream("/proc/self/statm") >> total >> resident >> ofFiles;
  return (resident - ofFiles) * sysconf(_SC_PAGESIZE);
}

std::string describeEnd(int status) {
  if (WIFSIGNALED(status)) return strsignal(WTERMSIG(status));
  return "exit status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace

Worker::Worker(const Task& task) : inheritedBytes_(allocatedBytes()) {
  std::array<int, 2> channel{};
  std::array<int, 2> messages{};
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel.data()) == 0);
  check(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, messages.data()) == 0);
  pid_t parent = getpid();
  process_ = fork();
  check(process_ >= 0);
  if (process_ == 0) becomeWorker({task, channel[1]}, messages[1], parent);
  setpgid(process_, process_);
  close(channel[1]);
  close(messages[1]);
  channel_ = channel[0];
  messages_ = messages[0];
}

Worker::~Worker() {
  if (alive()) stop();
  close(channel_);
  close(messages_);
}

int Worker::stop() {
  int status = 0;
  kill(-process_, SIGKILL);
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) continue;
  process_ = 0;
  return status;
}

void Worker::start(size_t index, Job job) {
  index_ = index;
  job_ = std::move(job);
  busy_ = true;
  ++jobsStarted_;
  started_ = measured_ = Clock::now();
  received_.clear();
  printed_.clear();
  sendNumber(channel_, index);
}

Result Worker::failure(const char* rule, const std::string& message) {
  if (alive()) stop();
  drain(messages_, printed_);
  Diagnostic error{Severity::Error, {job_.inputs.front().path}, message, rule};
  if (!printed_.empty()) error.note(printed_.substr(0, keptMessageBytes));
  error.note("to reproduce: " + reproductionCommand(job_));
  busy_ = false;
  Result result{Status::Crash};
  result.diagnostics.push_back(std::move(error));
  return result;
}

std::optional<Result> Worker::advance() {
  bool open = drain(channel_, received_);
  drain(messages_, printed_);
  if (printed_.size() > keptMessageBytes) printed_.resize(keptMessageBytes);

  size_t size = 0;
  if (received_.size() >= sizeof size) {
    std::memcpy(&size, received_.data(), sizeof size);
    if (received_.size() - sizeof size == size) {
      busy_ = false;
      return deserializeResult(std::string_view(received_).substr(sizeof size));
    }
  }
  if (!open) return failure(rules::crash, "the compiler crashed (" + describeEnd(stop()) + ")");

  const Limits& limits = job_.limits;
  Clock::time_point now = Clock::now();
  if (now - started_ > std::chrono::seconds(limits.seconds))
    return failure(rules::timeout,
                   "stopped at the limit of " + std::to_string(limits.seconds) + " s; --timeout raises it");
  if (now - measured_ < measuringInterval) return std::nullopt;
  measured_ = now;
  if (residentBytes(process_) > inheritedBytes_ + limits.memoryMib * mebibyte)
    return failure(rules::memoryLimit, "stopped at the limit of " + std::to_string(limits.memoryMib) +
                                           " MiB of memory; --memory-limit raises it");
  return std::nullopt;
}

}  // namespace oclc::scheduler
