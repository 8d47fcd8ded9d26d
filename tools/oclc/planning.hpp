#pragma once

#include "arguments.hpp"
#include "compiler/options.hpp"
#include "scheduler/scheduler.hpp"

// What the commands that compile have in common. Whatever is wrong with an option throws a usage error.
namespace oclc::tool {

/// What "-" holds, once it has been read. Several plans may name it.
using StandardInput = std::optional<std::string>;

/// With what each --config and --for holds.
std::vector<compiler::Option> optionsFrom(const Arguments& arguments);

/// compiler::planOf for a command line. The goal is a program, an object or preprocessed text.
compiler::Plan planFrom(const Arguments& arguments, const std::vector<std::string>& paths,
                        StandardInput& standardInput,
                        compiler::Combinations combinations = compiler::Combinations::All);

/// What -j and the cache's options and variable ask for.
scheduler::Settings settingsFrom(const Arguments& arguments);

}  // namespace oclc::tool
