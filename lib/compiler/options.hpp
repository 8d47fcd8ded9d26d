#pragma once

#include <string>
#include <vector>

#include "compiler/plan.hpp"

namespace oclc::compiler {

/// Whether every combination of the variants' values is built, or only those that the caller will choose.
enum class Combinations { All, Chosen };

/// The plan for one program made of these inputs. Its targets are those named, which may be none. Options
/// that say nothing about a job, such as -o, are left aside. Throws a usage error for a wrong value.
Plan planOf(std::vector<Input> inputs, const std::vector<Option>& options, Goal goal,
            Combinations combinations = Combinations::All);

}  // namespace oclc::compiler
