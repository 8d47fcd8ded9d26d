#include "layer/baked.hpp"

#include "base/failure.hpp"
#include "bundle/selection.hpp"
#include "bundle/supplied.hpp"
#include "bundle/text.hpp"
#include "layer/tally.hpp"
#include "loader/choice.hpp"
#include "loader/device_query.hpp"
#include "recording/disk.hpp"

namespace oclc::layer {
namespace {

using recording::Folder;

constexpr const char* notRecorded = "the recording has no build of this source with these options";

[[noreturn]] void miss(const std::string& reason) { throw Failure(Status::BadInput, reason); }

/// Empty where the request is the unit.
std::string difference(const Request& request, const recording::Unit& unit) {
  std::set<std::string> paths;
  for (const auto& [path, what] : unit.files) paths.insert(path);
  const recording::Unit now = snapshotOf(request, paths).unit;
  if (now.identity() == unit.identity()) return "";
  for (const auto& [path, what] : unit.files)
    if (now.files.at(path) != what) return "'" + path + "' is not as it was recorded";
  return notRecorded;
}

std::string readBundle(const Folder& folder, const std::string& build) {
  if (!recording::isFile(folder.bundlePath(build))) miss("'" + folder.buildPath(build) + "' is not baked");
  return recording::readFile(folder.bundlePath(build));
}

recording::Outcome outcomeOn(const Folder& folder, const std::string& build, const bundle::Device& device) {
  std::optional<recording::Sighting> sighting = folder.sighting(build, recording::nameOf(device));
  if (!sighting || !sighting->outcome) return {};
  // An application may be trying out what the compiler takes.
  if (!sighting->outcome->built)
    miss("the driver refused it when it was recorded\n" + sighting->outcome->log);
  return *sighting->outcome;
}

void requireFit(const std::string& bytes, const bundle::Device& device) {
  const bundle::Reader reader(bytes);
  const bundle::Overrides none;
  const bundle::Selection selection(reader, device, none);
  for (const bundle::StoredArtifact* stored : selection.candidates())
    if (selection.misfit(*stored).empty()) return;
  miss("it is not baked for '" + device.name + "'");
}

/// A driver may define a macro that oclc does not know of.
void requireSameKernels(const Loaded& loaded) {
  if (!loaded.outcome.built) return;
  std::set<std::string> recorded;
  for (const recording::Outcome::Kernel& kernel : loaded.outcome.kernels) recorded.insert(kernel.name);
  std::vector<std::string> baked = bundle::split(loader::kernelNames(loaded.program.get()), ";");
  if (recorded != std::set(baked.begin(), baked.end()))
    miss("the driver found other kernels in it than oclc did");
}

Loaded loadOne(const Folder& folder, const std::string& build, const loader::Driver& driver) try {
  Loaded loaded{nullptr, {}, outcomeOn(folder, build, driver.device())};
  const std::string bytes = readBundle(folder, build);
  const loader::Catalog catalog = loader::Catalog::ofBundle(bytes);
  if (catalog.program().name != build)
    miss("'" + folder.bundlePath(build) + "' is the bundle of another build");
  loader::Switches switches = loader::completed({});
  // To give a binary, PoCL would compile kernels that are never launched, which can take over ten minutes.
  if (bundle::isPocl(driver.device())) switches.cache = OCLC_CACHE_OFF;
  oclc_result result;
  result.name = "'" + build + "'";
  result.device = driver.id();
  result.log = *switches.log;
  // The bundle was baked with the request's own options, so nothing is left to ask for.
  loader::choose(catalog, driver, {}, switches, result);
  if (!result.program) miss(result.message);
  loaded.program = std::move(result.program);
  loaded.reflection = catalog.reflection(*result.artifact);
  loaded.globalVariableBytes = bundle::leadingNumber(
      bundle::propertyOf(result.artifact->summary, bundle::properties::globalVariableBytes));
  requireSameKernels(loaded);
  return loaded;
} catch (const bundle::ReadError& error) {
  miss("cannot read '" + folder.bundlePath(build) + "': " + error.what());
}

/// Calls `look` for each build. One that throws is passed over, and the last such reason is returned.
template <typename Look>
std::string lookAt(const Folder& folder, const std::set<std::string>& prefixes, Look look) {
  std::string reason = notRecorded;
  for (const std::string& prefix : prefixes) {
    for (const std::string& name : folder.builds(prefix)) {
      try {
        look(name, folder.read(name));
      } catch (const std::exception& error) {
        reason = error.what();
      }
    }
  }
  return reason;
}

}  // namespace

bool isSame(const Request& request, const recording::Unit& unit) { return difference(request, unit).empty(); }

std::vector<std::string> findBuilds(const Folder& folder, const Request& request) {
  std::vector<std::string> names;
  std::string reason =
      lookAt(folder, request.prefixes(), [&](const std::string& name, const recording::Build& build) {
        if (build.linkOptions) return;
        if (std::string differs = difference(request, build.units.front()); !differs.empty()) miss(differs);
        names.push_back(name);
      });
  if (names.empty()) miss(reason);
  return names;
}

KnownObject findObject(const Folder& folder, const Request& request, const Devices& devices) {
  const std::string prefix = *request.prefixes().begin();
  KnownObject object;
  auto look = [&](const std::string& name, const recording::Build& build) {
    for (size_t place = 0; place < build.units.size() && build.linkOptions; ++place) {
      const recording::Unit& unit = build.units[place];
      if (unit.prefix() != prefix || object.identities.count(unit.identity()) != 0) continue;
      if (std::string differs = difference(request, unit); !differs.empty()) miss(differs);
      const std::string bytes = readBundle(folder, name);
      for (cl_device_id id : devices) {
        const bundle::Device device = loader::queryDevice(id);
        requireFit(bytes, device);
        std::vector<std::string> logs = outcomeOn(folder, name, device).compileLogs;
        object.logs[id] = place < logs.size() ? logs[place] : "";
      }
      object.identities.insert(unit.identity());
      object.unit = unit;
    }
  };
  std::string reason = lookAt(folder, {prefix, std::string(recording::linkedPrefix)}, look);
  if (object.identities.empty()) miss(reason);
  return object;
}

std::vector<std::string> findLinks(const Folder& folder, const std::vector<const KnownObject*>& objects,
                                   const std::string& options) {
  auto isUnit = [](const KnownObject* object, const recording::Unit& unit) {
    return object->identities.count(unit.identity()) != 0;
  };
  std::vector<std::string> names;
  lookAt(folder,
         {objects.size() == 1 ? objects.front()->unit.prefix() : std::string(recording::linkedPrefix)},
         [&](const std::string& name, const recording::Build& build) {
           if (build.linkOptions == options &&
               std::equal(objects.begin(), objects.end(), build.units.begin(), build.units.end(), isUnit))
             names.push_back(name);
         });
  if (names.empty()) miss("the recording has no link of these objects with these options");
  return names;
}

Loaded load(const Folder& folder, const std::vector<std::string>& builds, cl_context context,
            cl_device_id device) {
  const loader::Driver driver(context, device);
  for (size_t i = 0; i + 1 < builds.size(); ++i) {
    try {
      return loadOne(folder, builds[i], driver);
    } catch (const Failure& failure) {
      logLine(failure.what());
    }
  }
  return loadOne(folder, builds.back(), driver);
}

void logLine(const std::string& line) try {
  (*loader::completed({}).log)(line);
} catch (const loader::Refusal& refusal) {
  say(refusal.what());
}

}  // namespace oclc::layer
