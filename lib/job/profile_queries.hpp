#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace oclc {

/// Something that applications ask of a driver before they make their source, and that no compile needs.
struct Query {
  /// A kernel's are those of an empty one.
  enum class Subject { Platform, Device, Kernel };
  enum class Type { Text, Uint, Ulong, Size, Sizes };

  const char* name;  ///< "CL_DEVICE_MAX_COMPUTE_UNITS"
  uint32_t number;
  Subject subject;
  Type type;
};

/// Those that a profile may answer.
const std::vector<Query>& profileQueries();

using QueryAnswer = std::variant<std::string, uint64_t, std::vector<uint64_t>>;
/// By the query's name.
using QueryAnswers = std::map<std::string, QueryAnswer>;

}  // namespace oclc
