// `oclc record` and `oclc serve`, which start a program with the layer.

#include <algorithm>
#include <filesystem>

#include "commands.hpp"
#include "console.hpp"
#include "job/profile_file.hpp"
#include "recording/environment.hpp"
#include "recording/folder.hpp"
#include "report/escape.hpp"
#include "system/application.hpp"
#include "system/programs.hpp"

namespace oclc::tool {
namespace {

namespace variables = recording::variables;
using recording::Event;

class Launcher {
 public:
  Launcher(const Arguments& arguments, const std::string& command) {
    std::vector<std::string> folders;
    for (const Argument& argument : arguments.all())
      if (argument.option == Opt::INPUT)
        (argument.name.empty() ? folders : program_).push_back(argument.value);
    if (folders.size() != 1 || folders.front().empty() || program_.empty())
      throw usageError("write 'oclc " + command + " FOLDER -- PROGRAM [ARG...]'");
    folder_ = folders.front();
    for (const char* name :
         {variables::record, variables::profile, variables::serve, variables::strict, variables::compile})
      system::setVariable(name, "");
  }

  const std::string& folder() const { return folder_; }
  const system::ScratchFolder& scratch() const { return scratch_; }
  size_t count(Event event) const {
    return std::count(events_.begin(), events_.end(), static_cast<char>(event));
  }

  /// `variable` names the folder to the layer. Returns the program's status.
  Status run(const char* variable) {
    const std::string layer = system::libraryFile("liboclc-layer.so");
    if (!system::isFile(layer)) throw Failure(Status::Missing, "the layer '" + layer + "' is missing");
    system::setVariable(variable, std::filesystem::absolute(folder_));
    system::setVariable(variables::tally, scratch_.write("tally", ""));
    if (!std::getenv(variables::icdLoader))
      system::setVariable(variables::icdLoader, system::findLibrary("libOpenCL.so.1"));
    // The first layer is the nearest to the driver, so the others see what the program does.
    system::prependToVariable("OPENCL_LAYERS", layer);
    system::prependToVariable("LD_LIBRARY_PATH", system::libraryFile("front"));
    auto status = static_cast<Status>(system::runApplication(program_));
    events_ = scratch_.read("tally").value_or("");
    return status;
  }

  void summarize(size_t builds, const std::string& details) const {
    printMessage("oclc: " +
                 (count(Event::Reached) != 0 ? report::counted(builds, "build") + ", " + details
                                             : "the layer was never reached: " + whyNeverReached()) +
                 "\n");
  }

  /// ", 2 refused", or nothing for none.
  std::string countIfAny(Event event, const std::string& words) const {
    return count(event) == 0 ? "" : ", " + std::to_string(count(event)) + " " + words;
  }

 private:
  std::string whyNeverReached() const {
    if (system::changesUser(program_.front()))
      return "the program is set-uid or set-gid, and so ignores the environment";
    if (!std::getenv(variables::icdLoader)) return "no libOpenCL.so.1 was found; install an ICD loader";
    return "the program did not call OpenCL, cleared its environment, or opened by its path a libOpenCL that "
           "ignores layers";
  }

  std::string folder_;
  std::vector<std::string> program_;
  system::ScratchFolder scratch_;
  std::string events_;
};

}  // namespace

Status recordCommand(const Arguments& arguments) {
  Launcher launcher(arguments, "record");
  if (arguments.values(Opt::profile).size() > 1) throw usageError("'oclc record' takes one --profile");
  if (std::optional<std::string> name = arguments.value(Opt::profile)) {
    const Profile profile = loadProfile(*name);
    system::setVariable(
        variables::profile,
        launcher.scratch().write("profile.json", profileDocument(profile.device, profile.queries)));
  }
  recording::Folder::create(launcher.folder());
  Status status = launcher.run(variables::record);
  size_t added = launcher.count(Event::RecordedAnew);
  launcher.summarize(
      added + launcher.count(Event::RecordedBefore) + launcher.count(Event::NotRecorded),
      std::to_string(added) + " new" + launcher.countIfAny(Event::NotRecorded, "not recorded"));
  return status;
}

Status serveCommand(const Arguments& arguments) {
  Launcher launcher(arguments, "serve");
  if (arguments.has(Opt::compile)) {
    recording::Folder::create(launcher.folder());
    system::setVariable(variables::compile, "1");
  }
  const recording::Folder mustBeOne(launcher.folder());
  if (arguments.has(Opt::strict)) system::setVariable(variables::strict, "1");
  Status status = launcher.run(variables::serve);
  size_t served = launcher.count(Event::Served);
  size_t left = launcher.count(Event::LeftToDriver);
  launcher.summarize(served + left + launcher.count(Event::Refused) + launcher.count(Event::HasErrors),
                     std::to_string(served) + " served, " + std::to_string(left) + " left to the driver" +
                         launcher.countIfAny(Event::Refused, "refused") +
                         launcher.countIfAny(Event::HasErrors, "with errors") +
                         launcher.countIfAny(Event::Compiled, "compiled now"));
  return status;
}

}  // namespace oclc::tool
