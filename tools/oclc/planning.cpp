#include "planning.hpp"

#include <llvm/Support/Threading.h>

#include <cstdlib>
#include <filesystem>

#include "files.hpp"
#include "job/command.hpp"

namespace oclc::tool {
namespace {

std::vector<compiler::Option> innerOptions(const Argument& outer, const std::string& text) try {
  std::optional<std::vector<std::string>> words = splitCommand(text);
  if (!words) throw usageError("it ends inside a quotation");
  Arguments inner(Compile, std::move(*words));
  if (!inner.inputs().empty()) throw usageError("'" + inner.inputs().front() + "' is no option");
  std::vector<compiler::Option> options;
  for (const Argument& argument : inner.all()) options.push_back({argument.name, argument.value});
  return options;
} catch (const Failure& failure) {
  throw Failure(failure.status, "in " + outer.name + " '" + text + "': " + failure.what());
}

}  // namespace

std::vector<compiler::Option> optionsFrom(const Arguments& arguments) {
  std::vector<compiler::Option> options;
  for (const Argument& argument : arguments.all()) {
    compiler::Option& option = options.emplace_back(compiler::Option{argument.name, argument.value});
    if (argument.option == Opt::tuning) option.contents = readText(argument.value, Status::BadCommand);
    if (argument.option == Opt::config) option.inner = innerOptions(argument, argument.value);
    if (argument.option == Opt::for_target) option.inner = innerOptions(argument, argument.secondValue);
  }
  return options;
}

compiler::Plan planFrom(const Arguments& arguments, const std::vector<std::string>& paths,
                        StandardInput& standardInput, compiler::Combinations combinations) {
  std::vector<Input> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths) inputs.push_back({path});
  Goal goal = arguments.has(Opt::E)   ? Goal::Preprocessed
              : arguments.has(Opt::c) ? Goal::Object
                                      : Goal::Program;
  compiler::Plan plan = compiler::planOf(std::move(inputs), optionsFrom(arguments), goal, combinations);

  Limits& limits = plan.common.limits;
  limits.seconds = arguments.positiveNumber(Opt::timeout).value_or(limits.seconds);
  limits.memoryMib = arguments.positiveNumber(Opt::memory_limit).value_or(limits.memoryMib);
  // A pipe can be read only once, and only by this process.
  for (Input& input : plan.common.inputs) {
    if (input.path == "-") {
      if (!standardInput) standardInput = readFile("-");
      input.contents = standardInput;
    } else if (std::error_code ignored; std::filesystem::is_other(input.path, ignored)) {
      input.contents = readFile(input.path);
    }
  }
  return plan;
}

scheduler::Settings settingsFrom(const Arguments& arguments) {
  const char* cacheFolder = std::getenv("OCLC_CACHE_DIR");
  return {arguments.positiveNumber(Opt::j).value_or(llvm::hardware_concurrency().compute_thread_count()),
          arguments.value(Opt::cache_dir).value_or(cacheFolder ? cacheFolder : ""),
          arguments.positiveNumber(Opt::cache_size).value_or(scheduler::Settings().cacheSizeMib)};
}

}  // namespace oclc::tool
