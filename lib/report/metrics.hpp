#pragma once

#include <array>
#include <map>
#include <string>

#include "report/run.hpp"

namespace oclc::report {

struct Metric {
  const char* name;  ///< In --budget and in the JSON report.
  const char* unit;  ///< Follows a number in a message.
};

inline constexpr std::array<Metric, 7> metrics{{{"registers", "registers"},
                                                {"scalar-registers", "scalar registers"},
                                                {"spills", "bytes of spills"},
                                                {"private", "bytes of private memory"},
                                                {"local", "bytes of local memory"},
                                                {"constant", "bytes of constant memory"},
                                                {"size", "bytes of code"}}};

/// What each kernel uses, by its name. Where an artifact does not tell one kernel's size, the whole counts.
std::map<std::string, Usage> measure(const Result& result);

}  // namespace oclc::report
