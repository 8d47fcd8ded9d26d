#include <algorithm>
#include <filesystem>

#include "base/failure.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "help.hpp"
#include "recording/environment.hpp"
#include "system/scratch.hpp"

namespace oclc::tool {

const std::vector<Command>& commands() {
  static const std::vector<Command> all{
      {"", Compile, "[OPTIONS] FILE... [-o OUT | --output-dir DIR]",
       "Compile OpenCL C, C++ for OpenCL or SPIR-V to SPIR-V, device binaries or a bundle", compileCommand},
      {"merge", Merge, "BUNDLE... -o OUT", "Join bundles that were built from one source", mergeCommand},
      {"embed", Embed, "BUNDLE... --namespace NS [--output-dir DIR]",
       "Write C or C++ that holds bundles, and a header with typed kernels", embedCommand},
      {"inspect", Inspect, "FILE|FOLDER [--json] [--disassemble] [--extract TARGET -o OUT]",
       "Show what a bundle, an artifact or a recording holds", inspectCommand},
      {"explain", Explain, "BUNDLE [--profile P]... [DEFINES AND OPTIONS] [--require-precompiled] [--json]",
       "Tell which artifact the loader would take on each device, and why not the others", explainCommand},
      {"devices", Devices, "[--json] [--save-profile FILE] [--device NAME]",
       "List the installed platforms and devices, and the targets that suit them", devicesCommand},
      {"run", Run, "FILE [--kernel NAME] --global SIZE [--local SIZE,...] [NAME=]VALUE...",
       "Run and time a kernel. A value is a number, zeros[:N], count[:N], random[:N], file:PATH, npy:PATH or "
       "local[:N]",
       runCommand},
      {"check", Check, "[OPTIONS] FILE|FOLDER...",
       "Compile and validate each file or recorded build, and write only reports", checkCommand},
      {"record", Record, "FOLDER [--profile P] -- PROGRAM [ARG...]",
       "Run an unmodified program, and add each build that it makes to a folder", recordCommand},
      {"bake", Bake, "FOLDER --target TARGET... [OPTIONS]", "Compile the builds of a recording that are new",
       bakeCommand},
      {"serve", Serve, "FOLDER [--strict] [--compile] -- PROGRAM [ARG...]",
       "Run an unmodified program, and answer its builds from a baked recording", serveCommand},
  };
  return all;
}

namespace {

Status dispatch(std::vector<std::string> words) {
  const std::string first = words.empty() ? "" : words.front();
  if (first == recording::services::searchIncludes) return searchIncludesCommand();
  if (first == recording::services::checkObject) return checkObjectCommand();
  if (first == recording::services::bake)
    return bakeForLayerCommand({Bake, {words.begin() + 1, words.end()}});
  auto isNamed = [&](const Command& command) { return first == command.name; };
  auto named = std::find_if(commands().begin() + 1, commands().end(), isNamed);
  if (named != commands().end()) words.erase(words.begin());
  const Command& command = named != commands().end() ? *named : commands().front();

  Arguments arguments(command.flag, std::move(words));
  configureConsole(arguments);
  if (arguments.has(Opt::help))
    print(helpText(command));
  else if (arguments.has(Opt::version))
    print(versionText());
  else if (auto document = arguments.value(Opt::generate))
    print(generatedDocument(*document));
  else
    return command.run(arguments);
  return Status::Done;
}

int fail(Status status, const char* message) {
  printDiagnostic({Severity::Error, {}, message});
  return static_cast<int>(status);
}

}  // namespace
}  // namespace oclc::tool

int main(int argc, char** argv) {
  oclc::system::ScratchArea scratch;
  try {
    bool isOffline = std::filesystem::path(argv[0]).filename() == "cl_offline_compiler";
    return static_cast<int>(
        (isOffline ? oclc::tool::offlineCompilerCommand : oclc::tool::dispatch)({argv + 1, argv + argc}));
  } catch (const oclc::Failure& failure) {
    return oclc::tool::fail(failure.status, failure.what());
  } catch (const std::exception& unexpected) {
    return oclc::tool::fail(oclc::Status::Crash, unexpected.what());
  }
}
