#pragma once

#include <string>
#include <vector>

#include "job/job.hpp"

namespace oclc::compiler {

/// One option of the command line, by its main spelling: {"-D", "N=4"}, {"-cl-std=", "CL2.0"}, {"-g", ""}.
struct Option {
  std::string name;
  std::string value;
  std::vector<Option> inner;  ///< What a --config or a --for holds.
  std::string contents;       ///< Of the file of a --tuning.
};

// These throw a usage error for a wrong value.

/// Returns false, and does nothing, for an option that is none of a job's, such as -o or --target.
bool applyOption(const Option& option, Options& options);

/// What a driver is told of these options.
bundle::Settings settingsOf(const std::vector<Option>& options);

/// Whether clBuildProgram could be given the option, so that a request may have it.
bool isDriverOption(const Option& option);

/// Refuses an option whose macro has a wrong name or value.
void checkMacro(const Option& option, std::string_view name);

/// Splits at commas outside parentheses.
std::vector<std::string> splitValues(std::string_view list);

}  // namespace oclc::compiler
