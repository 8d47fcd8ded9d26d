// The only part of oclc that opens a driver. Drivers bring their own LLVM, crash and hang, so they get a
// process of their own. device/protocol.hpp describes the requests.

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "launch.hpp"
#include "session.hpp"

namespace oclc::device_tool {
namespace {

template <typename Request, typename Work>
std::string serve(const Session& session, Work work) {
  typename Request::Answer answer;
  try {
    work(session, decode<Request>(readFile(session.path(requestFile))), answer);
  } catch (const Refusal& refusal) {
    answer.failure = refusal.what();
  }
  return encode(answer);
}

std::string answerTo(std::string_view command, const Session& session, Launcher& launcher) {
  if (command == ListRequest::command) return encode(session.list());
  if (command == ProfileRequest::command) return serve<ProfileRequest>(session, profile);
  if (command == BuildRequest::command) return serve<BuildRequest>(session, build);
  if (command == LaunchRequest::command)
    return serve<LaunchRequest>(session, [&](auto&&... arguments) { launcher.launch(arguments...); });
  if (command == TimeRequest::command)
    return serve<TimeRequest>(session, [&](auto&&... arguments) { launcher.time(arguments...); });
  throw std::invalid_argument("unknown command");
}

[[noreturn]] void serveUntilClosed(const Session& session, unsigned seconds) {
  // A program that the driver starts must not keep the socket open after a crash.
  int turns = fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0);
  if (!std::freopen("/dev/null", "r", stdin)) throw std::runtime_error("cannot open /dev/null");
  Launcher launcher;
  for (char turn = 0; TEMP_FAILURE_RETRY(read(turns, &turn, 1)) == 1;) {
    alarm(seconds);
    writeFile(session.path(answerFile), answerTo(readFile(session.path(commandFile)), session, launcher));
    alarm(0);
    std::fflush(nullptr);
    if (write(turns, &turn, 1) != 1) break;
  }
  std::_Exit(0);  // Drivers' exit handlers have nothing left to do but hang.
}

}  // namespace
}  // namespace oclc::device_tool

int main(int argc, char** argv) {
  using namespace oclc::device_tool;
  if (argc != 3) {
    std::fputs("oclc-device is started by oclc; see 'oclc devices --help' and 'oclc run --help'\n", stderr);
    return 2;
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A kernel that never ends must not outlive oclc.
  try {
    serveUntilClosed(Session(argv[1]), std::stoul(argv[2]));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "oclc-device: %s\n", error.what());
    std::fflush(nullptr);
    std::_Exit(1);
  }
}
