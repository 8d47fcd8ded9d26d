#include "base/failure.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "files.hpp"
#include "inspect/json.hpp"
#include "inspect/text.hpp"
#include "job/job.hpp"

namespace oclc::tool {

Status devicesCommand(const Arguments& arguments) {
  using namespace device;
  if (!arguments.inputs().empty())
    throw usageError("'oclc devices' takes no '" + arguments.inputs().front() +
                     "'; choose a device with --device NAME");
  Diagnostics diagnostics;
  unsigned seconds = arguments.positiveNumber(Opt::timeout).value_or(Limits().seconds);
  std::optional<Listing> listing = listDevices(seconds, diagnostics);
  if (!listing) return printDiagnostics(diagnostics);
  for (const RegisteredDriver& driver : listing->drivers)
    if (!driver.loadError.empty()) printDiagnostic({Severity::Warning, {}, describeFailure(driver)});

  std::optional<std::string> profile = arguments.value(Opt::save_profile);
  std::vector<ChosenDevice> shown = allDevices(*listing);
  if (profile || arguments.has(Opt::device)) {
    std::optional<ChosenDevice> chosen =
        chooseDevice(*listing, arguments.value(Opt::device).value_or(""), diagnostics);
    if (!chosen) return printDiagnostics(diagnostics);
    shown = {*chosen};
  }
  if (profile) {
    std::string printed;
    std::optional<ProfileAnswer> answer =
        ask(ProfileRequest{shown.front().index}, seconds, printed, diagnostics);
    if (!answer) return printDiagnostics(diagnostics);
    if (!answer->failure.empty()) throw Failure(Status::Missing, answer->failure);
    writeFile(*profile, answer->document);
  }
  if (profile != "-")
    print(arguments.has(Opt::json) ? inspect::devicesJson(*listing, shown)
                                   : inspect::devicesText(*listing, shown));
  return Status::Done;
}

}  // namespace oclc::tool
