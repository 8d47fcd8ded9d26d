#pragma once

#include "arguments.hpp"
#include "scheduler/plan.hpp"
#include "scheduler/scheduler.hpp"

// What the commands that compile have in common. Whatever is wrong with an option throws a usage error.
namespace oclc::tool {

/// The plan for one program made of these inputs, where "-" is read from standard input. Its targets are
/// those named, which may be none, and its goal is a program, an object or preprocessed text.
scheduler::Plan planFrom(const Arguments& arguments, const std::vector<std::string>& inputs);

/// Refuses what the plan's targets do not allow. Call it again after adding targets.
void checkPlan(const scheduler::Plan& plan);

scheduler::Settings settingsFrom(const Arguments& arguments);

}  // namespace oclc::tool
