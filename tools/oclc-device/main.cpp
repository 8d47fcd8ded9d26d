// The only part of oclc that opens a driver. Drivers bring their own LLVM, crash and hang, so each request
// gets a process. device/protocol.hpp describes the requests.

#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "session.hpp"

namespace oclc::device_tool {
namespace {

template <typename Request>
std::string serve(const Session& session,
                  void (*work)(const Session&, const Request&, typename Request::Answer&)) {
  typename Request::Answer answer;
  try {
    work(session, decode<Request>(readFile(session.path(requestFile))), answer);
  } catch (const Refusal& refusal) {
    answer.failure = refusal.what();
  }
  return encode(answer);
}

std::string answerTo(std::string_view command, const Session& session) {
  if (command == ListRequest::command) return encode(session.list());
  if (command == ProfileRequest::command) return serve(session, profile);
  if (command == BuildRequest::command) return serve(session, build);
  if (command == LaunchRequest::command) return serve(session, launch);
  throw std::invalid_argument("unknown command");
}

}  // namespace
}  // namespace oclc::device_tool

int main(int argc, char** argv) {
  using namespace oclc::device_tool;
  if (argc != 4) {
    std::fputs("oclc-device is started by oclc; see 'oclc devices --help' and 'oclc run --help'\n", stderr);
    return 2;
  }
  prctl(PR_SET_PDEATHSIG, SIGKILL);  // A kernel that never ends must not outlive oclc.
  try {
    alarm(std::stoul(argv[3]));
    Session session(argv[2]);
    writeFile(session.path(answerFile), answerTo(argv[1], session));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "oclc-device: %s\n", error.what());
    return 1;
  }
  std::fflush(nullptr);
  std::_Exit(0);  // Drivers' exit handlers have nothing left to do but hang.
}
