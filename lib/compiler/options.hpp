#pragma once

#include <string>
#include <vector>

#include "compiler/plan.hpp"

namespace oclc::compiler {

/// One option of the command line, by its main spelling: {"-D", "N=4"}, {"-cl-std=", "CL2.0"}, {"-g", ""}.
struct Option {
  std::string name;
  std::string value;
};

/// The plan for one program made of these inputs. Its targets are those named, which may be none. Options
/// that say nothing about a job, such as -o, are left aside. Throws a usage error for a wrong value.
Plan planOf(std::vector<Input> inputs, const std::vector<Option>& options, Goal goal);

}  // namespace oclc::compiler
