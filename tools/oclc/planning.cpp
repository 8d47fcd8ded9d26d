#include "planning.hpp"

#include <llvm/Support/Threading.h>

#include <cstdlib>
#include <filesystem>

#include "compiler/options.hpp"
#include "files.hpp"

namespace oclc::tool {

compiler::Plan planFrom(const Arguments& arguments, const std::vector<std::string>& paths,
                        StandardInput& standardInput) {
  std::vector<Input> inputs;
  inputs.reserve(paths.size());
  for (const std::string& path : paths) inputs.push_back({path});
  std::vector<compiler::Option> options;
  for (const Argument& argument : arguments.all()) options.push_back({argument.name, argument.value});
  Goal goal = arguments.has(Opt::E)   ? Goal::Preprocessed
              : arguments.has(Opt::c) ? Goal::Object
                                      : Goal::Program;
  compiler::Plan plan = compiler::planOf(std::move(inputs), options, goal);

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
