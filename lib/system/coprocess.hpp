#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "system/programs.hpp"

namespace oclc::system {

/// A tool that stays, and takes turns with this process. Its standard input is a socket, on which a byte
/// hands the turn over in either direction. It ends with this object.
class Coprocess {
 public:
  /// Runs `arguments[0]`, a path, which adds what it prints to the file. Throws Failure where it cannot
  /// start.
  Coprocess(const std::vector<std::string>& arguments, const std::string& outputFile);
  ~Coprocess();
  Coprocess(const Coprocess&) = delete;
  Coprocess& operator=(const Coprocess&) = delete;

  void giveTurn() const;
  /// Waits for the turn. If the tool ends instead, this returns how, without its output.
  std::optional<ToolRun> awaitTurn();

 private:
  int collect();

  pid_t process_ = 0;
  int socket_ = -1;
};

}  // namespace oclc::system
