#pragma once

#include <optional>
#include <string>

#include "device/protocol.hpp"
#include "job/diagnostic.hpp"
#include "system/coprocess.hpp"

namespace oclc::device {

/// One oclc-device, which answers one request after another. The next request after a crash starts another.
class Connection {
 public:
  /// Each request has this long.
  explicit Connection(unsigned seconds) : seconds_(seconds) {}

  /// Returns at once, so that several connections can work together.
  template <typename Request>
  void send(const Request& request) {
    sendBytes(Request::command, encode(request));
  }

  /// Waits for the answer. `printed` receives what the driver and the kernel wrote to the terminal. Where
  /// this returns nothing it has diagnosed the cause: Status::Crash for a driver that crashed or hung,
  /// Status::Missing for one that is absent.
  template <typename Answer>
  std::optional<Answer> receive(std::string& printed, Diagnostics& diagnostics) {
    std::optional<std::string> answer = receiveBytes(printed, diagnostics);
    return answer ? std::optional(decode<Answer>(*answer)) : std::nullopt;
  }

  bool isOpen() const { return process_.has_value(); }
  void close() { process_.reset(); }

 private:
  void sendBytes(const char* command, const std::string& request);
  std::optional<std::string> receiveBytes(std::string& printed, Diagnostics& diagnostics);

  unsigned seconds_;
  system::ScratchFolder scratch_;
  std::optional<system::Coprocess> process_;
};

/// One request, in a process of its own.
template <typename Request>
std::optional<typename Request::Answer> ask(const Request& request, unsigned seconds, std::string& printed,
                                            Diagnostics& diagnostics) {
  Connection connection(seconds);
  connection.send(request);
  return connection.receive<typename Request::Answer>(printed, diagnostics);
}

}  // namespace oclc::device
