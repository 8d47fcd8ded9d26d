#include <cerrno>
#include <chrono>

#include "bundle/text.hpp"
#include "bundle/vendor.hpp"
#include "layer/dispatch.hpp"
#include "layer/hooks.hpp"
#include "layer/storing.hpp"
#include "layer/tally.hpp"
#include "layer/tracked.hpp"
#include "loader/device_query.hpp"

namespace oclc::layer {
namespace {

using recording::Outcome;

/// A compiled source, which becomes a part of each build that links it.
struct RecordedUnit {
  recording::Unit unit;
  std::string source;
  std::map<cl_device_id, std::string> logs;
  double seconds = 0;
};
using RecordedUnits = std::vector<RecordedUnit>;

struct WatchedProgram {
  std::optional<std::string> source;  ///< None for a library.
  Devices devices;
  Replaceable<RecordedUnits> units;  ///< Set for an object or a library.
};

struct Recorder {
  recording::Folder folder;
  std::optional<bundle::Device> profile;
  Tracked<cl_program, WatchedProgram> programs;

  bundle::Device describe(cl_device_id device) const {
    return profile ? *profile : loader::queryDevice(device);
  }
};
Recorder* recorder;  // It is never destroyed, for applications release programs while they exit.

/// One call to the driver, which is made without the application's callback so that its end is known.
struct DriverCall {
  template <typename Call>
  explicit DriverCall(Call call) {
    auto start = std::chrono::steady_clock::now();
    code = call();
    seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }

  /// Whether the driver has judged the source, and not only the call.
  bool hasBuilt() const {
    return code == CL_SUCCESS || code == CL_BUILD_PROGRAM_FAILURE || code == CL_COMPILE_PROGRAM_FAILURE ||
           code == CL_LINK_PROGRAM_FAILURE;
  }

  cl_int code;
  double seconds;
};

/// The driver at hand would refuse those of the profile's vendor.
std::string optionsForDriver(const char* options) {
  if (!recorder->profile) return options;
  std::string kept;
  for (const auto& [written, option] : bundle::splitOptions(options))
    if (bundle::vendorOfOption(option) == bundle::Vendor::None) kept += (kept.empty() ? "" : " ") + written;
  return kept;
}

void giveUp(const std::string& cause) {
  say("a build was not recorded: " + cause);
  tally(Event::NotRecorded);
}

/// Stores the headers at once, for the application may remove them before it links.
std::optional<RecordedUnit> recordUnit(const Request& request, const Devices& devices) try {
  std::vector<bundle::Device> described;
  for (cl_device_id device : devices) described.push_back(recorder->describe(device));
  Snapshot snapshot = storeHeaders(recorder->folder, request, described);
  return RecordedUnit{std::move(snapshot.unit), std::move(snapshot.source)};
} catch (const std::exception& error) {
  giveUp(error.what());
  return std::nullopt;
}

/// A build goes into the recording before the driver sees it, which may never return.
class RecordedBuild {
 public:
  RecordedBuild(RecordedUnits units, std::optional<std::string> linkOptions, Devices devices) noexcept
      : units_(std::move(units)), build_{{}, std::move(linkOptions)}, devices_(std::move(devices)) {
    std::vector<std::string_view> sources;
    for (const RecordedUnit& unit : units_)
      build_.units.push_back(unit.unit), sources.emplace_back(unit.source);
    try {
      bool isNew = recorder->folder.add(build_, sources);
      for (cl_device_id device : devices_) addSighting(device, std::nullopt);
      tally(isNew ? Event::RecordedAnew : Event::RecordedBefore);
    } catch (const std::exception& error) {
      giveUp(error.what());
      devices_.clear();
    }
  }

  /// The program may be null after a failure.
  void finish(cl_program program, const DriverCall& call) const try {
    if (recorder->profile) return;  // What this driver says is not what the profile's would.
    for (cl_device_id device : devices_) {
      Outcome outcome{call.code == CL_SUCCESS, call.seconds, program ? buildLog(program, device) : ""};
      for (const RecordedUnit& unit : units_) {
        outcome.seconds += unit.seconds;
        if (build_.linkOptions)
          outcome.compileLogs.push_back(unit.logs.count(device) ? unit.logs.at(device) : "");
      }
      if (outcome.built) describeKernels(program, outcome);
      addSighting(device, std::move(outcome));
    }
  } catch (const std::exception& error) {
    say(std::string("what a build cost was not recorded: ") + error.what());
  }

 private:
  void addSighting(cl_device_id device, std::optional<Outcome> outcome) const {
    recorder->folder.add(build_.name(), {recorder->folder.add(recorder->describe(device)),
                                         program_invocation_short_name, std::move(outcome)});
  }

  RecordedUnits units_;
  recording::Build build_;
  Devices devices_;
};

cl_program watchSource(cl_context context, cl_uint count, const char** strings, const size_t* lengths,
                       cl_int* code) {
  cl_program program = next().clCreateProgramWithSource(context, count, strings, lengths, code);
  if (program)
    recorder->programs.add(program, std::make_shared<WatchedProgram>(WatchedProgram{
                                        joinSource(count, strings, lengths), devicesOf(context)}));
  return program;
}

cl_int retainWatched(cl_program program) {
  recorder->programs.retain(program);
  return next().clRetainProgram(program);
}

cl_int releaseWatched(cl_program program) {
  recorder->programs.release(program);
  return next().clReleaseProgram(program);
}

cl_int recordBuild(cl_program program, cl_uint count, const cl_device_id* list, const char* options,
                   BuildCallback callback, void* data) {
  std::shared_ptr<WatchedProgram> watched = recorder->programs.find(program);
  Devices devices = watched && watched->source ? chosenDevices(watched->devices, count, list) : Devices();
  if (devices.empty() || (data && !callback))
    return next().clBuildProgram(program, count, list, options, callback, data);
  watched->units.set(nullptr);
  std::optional<RecordedBuild> build;
  if (auto unit = recordUnit({Request::Step::Build, *watched->source, options ? options : ""}, devices))
    build.emplace(RecordedUnits{std::move(*unit)}, std::nullopt, devices);
  DriverCall call([&] {
    return next().clBuildProgram(program, count, list, options ? optionsForDriver(options).c_str() : nullptr,
                                 nullptr, nullptr);
  });
  if (build && call.code != CL_INVALID_OPERATION) build->finish(program, call);
  if (callback && call.hasBuilt()) callback(program, data);
  return call.code;
}

cl_int recordCompile(cl_program program, cl_uint count, const cl_device_id* list, const char* options,
                     cl_uint headerCount, const cl_program* headers, const char** names,
                     BuildCallback callback, void* data) {
  std::shared_ptr<WatchedProgram> watched = recorder->programs.find(program);
  Devices devices = watched && watched->source ? chosenDevices(watched->devices, count, list) : Devices();
  auto embedded = embeddedHeaders(recorder->programs, headerCount, headers, names);
  if (watched) watched->units.set(nullptr);
  if (devices.empty() || !embedded || (data && !callback))
    return next().clCompileProgram(program, count, list, options, headerCount, headers, names, callback,
                                   data);
  std::optional<RecordedUnit> unit =
      recordUnit({Request::Step::Compile, *watched->source, options ? options : "", *embedded}, devices);
  DriverCall call([&] {
    return next().clCompileProgram(program, count, list,
                                   options ? optionsForDriver(options).c_str() : nullptr, headerCount,
                                   headers, names, nullptr, nullptr);
  });
  if (unit && call.code == CL_SUCCESS) {
    unit->seconds = call.seconds;
    for (cl_device_id device : devices) unit->logs[device] = buildLog(program, device);
    watched->units.set(std::make_shared<RecordedUnits>(RecordedUnits{std::move(*unit)}));
  } else if (unit && call.code != CL_INVALID_OPERATION) {
    // No link will follow, yet `oclc check` should tell of it, and a profile's device may have taken it.
    RecordedBuild({std::move(*unit)}, "", devices).finish(program, call);
  }
  if (callback && call.hasBuilt()) callback(program, data);
  return call.code;
}

cl_program recordLink(cl_context context, cl_uint count, const cl_device_id* list, const char* options,
                      cl_uint inputCount, const cl_program* inputs, BuildCallback callback, void* data,
                      cl_int* code) {
  Devices devices = chosenDevices(devicesOf(context), count, list);
  if (devices.empty() || !inputs || inputCount == 0 || (data && !callback))
    return next().clLinkProgram(context, count, list, options, inputCount, inputs, callback, data, code);
  const bool isLibrary = createsLibrary(options);
  RecordedUnits units;
  for (cl_uint i = 0; i < inputCount; ++i) {
    std::shared_ptr<WatchedProgram> watched = recorder->programs.find(inputs[i]);
    std::shared_ptr<const RecordedUnits> own = watched ? watched->units.get() : nullptr;
    if (!own) {
      if (!isLibrary) giveUp("it links an object whose source is not known");
      return next().clLinkProgram(context, count, list, options, inputCount, inputs, callback, data, code);
    }
    units.insert(units.end(), own->begin(), own->end());
  }
  std::optional<RecordedBuild> build;
  if (!isLibrary) build.emplace(units, options ? options : "", devices);
  cl_program program = nullptr;
  DriverCall call([&] {
    cl_int result = CL_SUCCESS;
    program =
        next().clLinkProgram(context, count, list, options ? optionsForDriver(options).c_str() : nullptr,
                             inputCount, inputs, nullptr, nullptr, &result);
    return result;
  });
  if (build) build->finish(program, call);
  if (isLibrary && call.code == CL_SUCCESS) {
    auto library = std::make_shared<WatchedProgram>();
    library->units.set(std::make_shared<RecordedUnits>(std::move(units)));
    recorder->programs.add(program, library);
  }
  if (code) *code = call.code;
  if (callback && call.hasBuilt()) callback(program, data);
  return program;
}

}  // namespace

void hookRecorder(cl_icd_dispatch& table, recording::Folder folder, std::optional<bundle::Device> profile) {
  recorder = new Recorder{std::move(folder), std::move(profile)};
  table.clCreateProgramWithSource = watchSource;
  table.clRetainProgram = retainWatched;
  table.clReleaseProgram = releaseWatched;
  table.clBuildProgram = recordBuild;
  table.clCompileProgram = recordCompile;
  table.clLinkProgram = recordLink;
}

}  // namespace oclc::layer
