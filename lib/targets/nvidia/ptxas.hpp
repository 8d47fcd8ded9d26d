#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bundle/reflection.hpp"
#include "job/diagnostic.hpp"

namespace oclc::targets::nvidia {

/// What ptxas printed, taken apart.
struct PtxasLog {
  struct Message {
    Severity severity;
    unsigned line;  ///< In the PTX. Zero where it names none.
    std::string text;
  };

  explicit PtxasLog(std::string_view output = {});

  std::vector<Message> messages;
  std::map<std::string, bundle::Resources> resources;  ///< By function.
  unsigned neededPtxVersion = 0;                       ///< The highest that a message asks for: 78 for 7.8.
  bool isBeyondPtxas = false;  ///< Whether this ptxas is too old or too new for the architecture.
};

struct Assembly {
  std::optional<std::string> cubin;
  std::string output;
  PtxasLog log;
};

Assembly assemble(const std::string& ptxas, std::string_view ptx, const std::vector<std::string>& options);

/// The architectures without a suffix that its help lists, the oldest first.
std::vector<std::string> architecturesOf(const std::string& ptxas);

}  // namespace oclc::targets::nvidia
