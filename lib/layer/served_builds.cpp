#include <functional>

#include "base/failure.hpp"
#include "layer/additions.hpp"
#include "layer/hooks.hpp"
#include "layer/on_demand.hpp"
#include "layer/served_programs.hpp"
#include "layer/storing.hpp"
#include "layer/tally.hpp"
#include "loader/device_query.hpp"

namespace oclc::layer {
namespace {

struct Server {
  std::string folder;
  Baking baking;
  Miss miss;
};
const Server* server;

using SharedAnswer = std::shared_ptr<const Answer>;

/// A kernel must run on every device of its program, and the loader makes a program for one.
loader::ProgramHandle joinDevices(const Answer& answer, cl_context context) {
  Devices devices;
  std::vector<loader::Bytes> binaries;
  std::vector<size_t> sizes;
  std::vector<const unsigned char*> starts;
  for (const Answer::OnDevice& built : answer.devices) {
    devices.push_back(built.device);
    std::string_view binary =
        binaries.emplace_back(loader::binaryOf(built.loaded->program.get(), built.device).bytes).view;
    sizes.push_back(binary.size());
    starts.push_back(reinterpret_cast<const unsigned char*>(binary.data()));
  }
  cl_int code = CL_SUCCESS;
  loader::ProgramHandle program(next().clCreateProgramWithBinary(
      context, devices.size(), devices.data(), sizes.data(), starts.data(), nullptr, &code));
  // These options carry the rule for uneven work-groups.
  const Answer::OnDevice& first = answer.devices.front();
  std::string options = loader::queryText(next().clGetProgramBuildInfo, first.loaded->program.get(),
                                          first.device, CL_PROGRAM_BUILD_OPTIONS);
  if (program) code = next().clBuildProgram(program.get(), 0, nullptr, options.c_str(), nullptr, nullptr);
  if (code != CL_SUCCESS)
    throw Failure(Status::BadInput, "one program for all of its devices gave " + loader::errorName(code));
  return program;
}

/// `kept` is what other devices have of the same program.
SharedAnswer executable(const std::function<Loaded(cl_device_id)>& loadOn, cl_context context,
                        const Devices& devices, const std::string& options,
                        std::vector<Answer::OnDevice> kept) {
  auto answer = std::make_shared<Answer>(Answer{CL_PROGRAM_BINARY_TYPE_EXECUTABLE, std::move(kept)});
  for (cl_device_id device : devices) {
    auto loaded = std::make_shared<Loaded>(loadOn(device));
    answer->devices.push_back({device, CL_BUILD_SUCCESS, options, loaded->outcome.log, loaded});
  }
  std::shared_ptr<const Loaded> first = answer->devices.front().loaded;
  if (answer->devices.size() == 1)
    answer->code.set({first, &first->program});
  else
    answer->code.set(std::make_shared<loader::ProgramHandle>(joinDevices(*answer, context)));
  tally(Event::Served);
  return answer;
}

SharedAnswer deferred(cl_program_binary_type type, std::vector<std::shared_ptr<const DeferredObject>> objects,
                      const Devices& devices, const std::string& options) {
  auto answer = std::make_shared<Answer>(Answer{type, {}, std::move(objects)});
  for (cl_device_id device : devices) {
    bool isObject = type == CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT;
    answer->devices.push_back(
        {device, CL_BUILD_SUCCESS, options, isObject ? answer->objects.front()->known.logs.at(device) : ""});
  }
  return answer;
}

SharedAnswer failed(const std::string& log, const Devices& devices, const std::string& options) {
  auto answer = std::make_shared<Answer>();
  for (cl_device_id device : devices) answer->devices.push_back({device, CL_BUILD_ERROR, options, log});
  return answer;
}

SharedAnswer refusal(const std::string& reason, const Devices& devices, const std::string& options) {
  say("a build was refused: " + reason);
  tally(Event::Refused);
  return failed("oclc cannot serve this build: " + reason + "\n", devices, options);
}

/// What `serve` gives, or after a miss either a refusal or null, which leaves it to the driver.
template <typename Serve>
SharedAnswer attempt(const Devices& devices, const std::string& options, Miss onMiss, Serve serve) try {
  return serve(recording::Folder(server->folder));
} catch (const SourceError& error) {
  tally(Event::HasErrors);
  return failed(error.what(), devices, options);
} catch (const std::exception& miss) {
  if (onMiss == Miss::Fails) return refusal(miss.what(), devices, options);
  if (hasAdditions(devices.front()))
    say(std::string("a build is left to the driver, without what oclc adds: ") + miss.what());
  else
    logLine(std::string("left to the driver: ") + miss.what());
  return nullptr;
}

/// What the recording has, or else what oclc makes now, if it may.
template <typename Find, typename Make>
auto findOrMake(Find find, Make make) {
  try {
    return find();
  } catch (const Failure& miss) {
    if (server->baking == Baking::Never) throw;
    logLine(std::string("compiling: ") + miss.what());
  }
  return make();
}

/// The driver has nothing of a program from SPIR-V that it could build.
Miss onMissOf(const ServedProgram& program) { return program.il.empty() ? server->miss : Miss::Fails; }

Loaded loadBuild(const recording::Folder& folder, const Request& request, cl_context context,
                 cl_device_id device) {
  return findOrMake([&] { return load(folder, findBuilds(folder, request), context, device); },
                    [&] {
                      const Snapshot snapshot = storeHeaders(folder, request, {loader::queryDevice(device)});
                      return bakeAndLoad(folder, {{snapshot.unit}}, {snapshot.source}, context, device);
                    });
}

cl_int conclude(cl_program handle, const Answer& answer, cl_int failure, BuildCallback callback, void* data) {
  if (callback) callback(handle, data);
  return answer.type == CL_PROGRAM_BINARY_TYPE_NONE ? failure : CL_SUCCESS;
}

/// A build for some devices leaves the others as they were.
std::vector<Answer::OnDevice> servedBeside(const ServedProgram& program, const Devices& devices) {
  std::vector<Answer::OnDevice> others;
  if (SharedAnswer earlier = program.answer.get())
    for (const Answer::OnDevice& built : earlier->devices)
      if (built.loaded && std::count(devices.begin(), devices.end(), built.device) == 0)
        others.push_back(built);
  return others;
}

cl_int serveBuild(cl_program handle, cl_uint count, const cl_device_id* list, const char* options,
                  BuildCallback callback, void* data) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  Devices devices = program ? chosenDevices(program->devices, count, list) : Devices();
  if (devices.empty() || (data && !callback))
    return next().clBuildProgram(handle, count, list, options, callback, data);
  std::optional<std::string> input = program->input();
  if (!input || program->kernels != 0) return CL_INVALID_OPERATION;
  const Request request{Request::Step::Build, std::move(*input), options ? options : ""};
  std::vector<Answer::OnDevice> others = servedBeside(*program, devices);
  SharedAnswer answer;
  if (!program->isDrivers)
    answer = attempt(devices, request.options, onMissOf(*program), [&](const recording::Folder& folder) {
      auto loadOn = [&](cl_device_id device) { return loadBuild(folder, request, program->context, device); };
      return executable(loadOn, program->context, devices, request.options, others);
    });
  program->answer.set(answer);
  if (answer) return conclude(handle, *answer, CL_BUILD_PROGRAM_FAILURE, callback, data);

  tally(Event::LeftToDriver);
  program->isDrivers = true;
  for (const Answer::OnDevice& other : others)
    next().clBuildProgram(handle, 1, &other.device, other.options.c_str(), nullptr, nullptr);
  return next().clBuildProgram(handle, count, list, options, callback, data);
}

cl_int serveCompile(cl_program handle, cl_uint count, const cl_device_id* list, const char* options,
                    cl_uint headerCount, const cl_program* headers, const char** names,
                    BuildCallback callback, void* data) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  Devices devices = program ? chosenDevices(program->devices, count, list) : Devices();
  auto embedded = embeddedHeaders(servedPrograms(), headerCount, headers, names);
  if (!devices.empty() && embedded && (callback || !data) && !program->isDrivers) {
    std::optional<std::string> input = program->input();
    if (!input || program->kernels != 0) return CL_INVALID_OPERATION;
    const Request request{Request::Step::Compile, std::move(*input), options ? options : "", *embedded};
    SharedAnswer answer =
        attempt(devices, request.options, onMissOf(*program), [&](const recording::Folder& folder) {
          // The driver would let the devices have different objects, which one link then joins.
          if (devices != program->devices && program->answer.get())
            throw Failure(Status::BadInput, "it is compiled for its devices one by one");
          KnownObject known = findOrMake([&] { return findObject(folder, request, devices); },
                                         [&] { return compileObject(folder, request, devices); });
          auto object = std::make_shared<DeferredObject>(DeferredObject{request, std::move(known)});
          return deferred(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, {object}, devices, request.options);
        });
    SharedAnswer earlier = program->answer.get();
    program->answer.set(answer);
    if (answer) return conclude(handle, *answer, CL_COMPILE_PROGRAM_FAILURE, callback, data);
    program->isDrivers = true;
    if (earlier && devices != program->devices) compileFor(handle, *earlier, program->context);
  }
  return next().clCompileProgram(handle, count, list, options, headerCount, headers, names, callback, data);
}

/// Null for a program of which the layer has deferred nothing.
SharedAnswer deferredAnswerOf(cl_program handle) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  SharedAnswer answer = program ? program->answer.get() : nullptr;
  return answer && !answer->objects.empty() ? answer : nullptr;
}

SharedAnswer link(const recording::Folder& folder, cl_context context, const Devices& devices,
                  const std::string& options, const std::vector<cl_program>& inputs) {
  std::vector<std::shared_ptr<const DeferredObject>> objects;
  std::vector<const KnownObject*> known;
  for (cl_program input : inputs) {
    SharedAnswer answer = deferredAnswerOf(input);
    if (!answer ||
        !std::all_of(devices.begin(), devices.end(), [&](cl_device_id id) { return answer->on(id); }))
      throw Failure(Status::BadInput, "it links an object that the recording does not have");
    for (const auto& object : answer->objects) known.push_back(&objects.emplace_back(object)->known);
  }
  if (createsLibrary(options.c_str()))
    return deferred(CL_PROGRAM_BINARY_TYPE_LIBRARY, std::move(objects), devices, options);
  recording::Build build{{}, options};
  std::vector<std::string_view> sources;
  for (const auto& object : objects) {
    build.units.push_back(object->known.unit);
    sources.emplace_back(object->request.source);
  }
  auto loadOn = [&](cl_device_id device) {
    return findOrMake([&] { return load(folder, findLinks(folder, known, options), context, device); },
                      [&] { return bakeAndLoad(folder, build, sources, context, device); });
  };
  return executable(loadOn, context, devices, options, {});
}

cl_program serveLink(cl_context context, cl_uint count, const cl_device_id* list, const char* options,
                     cl_uint inputCount, const cl_program* inputList, BuildCallback callback, void* data,
                     cl_int* code) {
  Devices devices = chosenDevices(devicesOf(context), count, list);
  if (devices.empty() || !inputList || inputCount == 0 || (data && !callback))
    return next().clLinkProgram(context, count, list, options, inputCount, inputList, callback, data, code);
  std::vector<cl_program> inputs(inputList, inputList + inputCount);
  const std::string text = options ? options : "";
  SharedAnswer answer = attempt(devices, text, server->miss, [&](const recording::Folder& folder) {
    return link(folder, context, devices, text, inputs);
  });
  if (!answer) {
    try {
      for (cl_program& input : inputs)
        if (SharedAnswer object = deferredAnswerOf(input)) input = codeOf(*object, context);
      if (!createsLibrary(options)) tally(Event::LeftToDriver);
      return next().clLinkProgram(context, count, list, options, inputCount, inputs.data(), callback, data,
                                  code);
    } catch (const Failure& failure) {
      answer = refusal(failure.what(), devices, text);
    }
  }
  cl_program handle = addLinkedProgram(context, devices, answer);
  cl_int result = conclude(handle, *answer, CL_LINK_PROGRAM_FAILURE, callback, data);
  if (code) *code = result;
  return handle;
}

}  // namespace

void hookServedBuilds(cl_icd_dispatch& table, std::string folder, Baking baking, Miss miss) {
  server = new Server{std::move(folder), baking, miss};
  table.clBuildProgram = serveBuild;
  table.clCompileProgram = serveCompile;
  table.clLinkProgram = serveLink;
}

}  // namespace oclc::layer
