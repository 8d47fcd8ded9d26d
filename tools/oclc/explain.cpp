#include "base/failure.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "device/drivers.hpp"
#include "files.hpp"
#include "inspect/explanation.hpp"
#include "job/profile_file.hpp"
#include "planning.hpp"

namespace oclc::tool {
namespace {

bundle::Overrides requestFrom(const Arguments& arguments) {
  bundle::Overrides request{compiler::settingsOf(optionsFrom(arguments))};
  if (arguments.has(Opt::g)) request.options.emplace_back("-g");
  for (const std::string& text : arguments.values(Opt::request)) bundle::addBuildOptions(request, text);
  return request;
}

/// The profiles, and the installed device that --device names. With neither, all installed devices.
std::vector<Profile> devicesFrom(const Arguments& arguments, Diagnostics& diagnostics) {
  std::vector<Profile> devices;
  for (const std::string& name : arguments.values(Opt::profile)) devices.push_back(loadProfile(name));
  if (!devices.empty() && !arguments.has(Opt::device)) return devices;
  auto listing =
      device::listDevices(arguments.positiveNumber(Opt::timeout).value_or(Limits().seconds), diagnostics);
  if (!listing) return {};
  auto add = [&](const bundle::Device& device) { devices.push_back({device.name, "", device}); };
  if (!arguments.has(Opt::device))
    for (const device::ChosenDevice& installed : allDevices(*listing)) add(installed.device);
  else if (auto chosen = chooseDevice(*listing, *arguments.value(Opt::device), diagnostics))
    add(chosen->device);
  return devices;
}

}  // namespace

Status explainCommand(const Arguments& arguments) {
  if (arguments.inputs().size() != 1) throw usageError("'oclc explain' takes one bundle");
  std::string path = arguments.inputs().front();
  bundle::Overrides request = requestFrom(arguments);
  std::string bytes = readFile(path);
  Diagnostics diagnostics;
  try {
    bundle::Reader reader(bytes);
    std::vector<inspect::Explanation> explanations;
    for (const Profile& profile : devicesFrom(arguments, diagnostics))
      explanations.push_back(inspect::explain(reader, profile, request));
    if (diagnostics.failed()) return printDiagnostics(diagnostics);
    print(arguments.has(Opt::json) ? inspect::explanationJson(explanations)
                                   : inspect::explanationText(explanations));
    for (const inspect::Explanation& explanation : explanations)
      if (arguments.has(Opt::require_precompiled) && !explanation.isPrecompiled())
        diagnostics.error("not-precompiled", {path},
                          "no precompiled artifact serves this request on '" + explanation.device + "'");
  } catch (const bundle::ReadError& error) {
    throw Failure(Status::BadInput, "cannot read '" + path + "': " + error.what());
  }
  return printDiagnostics(diagnostics);
}

}  // namespace oclc::tool
