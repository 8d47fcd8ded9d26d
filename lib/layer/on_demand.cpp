#include "layer/on_demand.hpp"

#include <cerrno>

#include "base/failure.hpp"
#include "layer/additions.hpp"
#include "layer/compiler_process.hpp"
#include "layer/storing.hpp"
#include "layer/tally.hpp"
#include "loader/device_query.hpp"
#include "recording/include_search.hpp"

namespace oclc::layer {
namespace {

/// Returns the log of a success. Only for a device with additions is oclc the judge: any other's driver is.
std::string logOf(const std::string& answer, cl_device_id device) {
  const auto status = static_cast<Status>(answer.front() - '0');
  std::string log = answer.substr(1);
  if (status == Status::Done) return log;
  if (status == Status::BadInput && hasAdditions(device)) throw SourceError(log);
  throw Failure(status, log);
}

}  // namespace

KnownObject compileObject(const recording::Folder& folder, const Request& request, const Devices& devices) {
  std::vector<bundle::Device> described;
  KnownObject object;
  for (cl_device_id device : devices) {
    const recording::IncludeSearch source{request.source, request.options, request.headers,
                                          described.emplace_back(loader::queryDevice(device))};
    object.logs[device] =
        request.isIl() ? "" : logOf(askCompiler({recording::services::checkObject}, encode(source)), device);
  }
  object.unit = storeHeaders(folder, request, described).unit;
  object.identities = {object.unit.identity()};
  return object;
}

Loaded bakeAndLoad(const recording::Folder& folder, const recording::Build& build,
                   const std::vector<std::string_view>& sources, cl_context context, cl_device_id device) {
  const bundle::Device described = loader::queryDevice(device);
  const std::string name = build.name();
  recording::Sighting sighting{folder.add(described), program_invocation_short_name};
  folder.add(build, sources);
  folder.add(name, sighting);

  auto bakeFor = [&](const std::string& target) {
    std::string log = logOf(askCompiler({recording::services::bake, folder.buildPath(name), "--target",
                                         target, "--profile", folder.profilePath(sighting.device)}),
                            device);
    Loaded loaded = load(folder, {name}, context, device);
    loaded.outcome = {true, 0, std::move(log)};
    describeKernels(loaded.program.get(), loaded.outcome);
    loaded.outcome.namesArguments = true;  // The reflection has them.
    sighting.outcome = loaded.outcome;
    folder.add(name, sighting);
    tally(Event::Compiled);
    return loaded;
  };
  if (!hasAdditions(device)) return bakeFor("device");
  try {
    return bakeFor("cubin:" + described.architecture);
  } catch (const Failure& failure) {
    // There is no ptxas, or the driver is older than it.
    logLine(std::string("no cubin: ") + failure.what());
    return bakeFor("ptx:" + described.architecture);
  }
}

}  // namespace oclc::layer
