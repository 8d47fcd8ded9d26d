#include "layer/served_programs.hpp"

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "layer/hooks.hpp"

namespace oclc::layer {
namespace {

using loader::ProgramHandle;

ProgramHandle programOfText(cl_context context, const std::string& text) {
  const char* start = text.c_str();
  return ProgramHandle(next().clCreateProgramWithSource(context, 1, &start, nullptr, nullptr));
}

void requireSuccess(cl_int code, const std::string& call) {
  if (code != CL_SUCCESS) throw Failure(Status::BadInput, call + " gave " + loader::errorName(code));
}

cl_int compile(cl_program program, const Request& request, cl_context context, const Devices& devices) {
  std::vector<ProgramHandle> owners;
  std::vector<cl_program> headers;
  std::vector<const char*> names;
  for (const auto& [name, text] : request.headers) {
    headers.push_back(owners.emplace_back(programOfText(context, text)).get());
    names.push_back(name.c_str());
  }
  return next().clCompileProgram(program, devices.size(), devices.data(), request.options.c_str(),
                                 headers.size(), headers.data(), names.data(), nullptr, nullptr);
}

Devices builtDevices(const Answer& answer) {
  Devices devices;
  for (const Answer::OnDevice& built : answer.devices) devices.push_back(built.device);
  return devices;
}

ProgramHandle makeLate(const Answer& answer, cl_context context) {
  const Devices devices = builtDevices(answer);
  std::vector<ProgramHandle> owners;
  std::vector<cl_program> objects;
  for (const auto& object : answer.objects) {
    if (object->request.isIl()) throw Failure(Status::BadInput, "the driver cannot compile its SPIR-V");
    if (!isSame(object->request, object->known.unit))
      throw Failure(Status::BadInput, "a header changed between clCompileProgram and the use of its object");
    objects.push_back(owners.emplace_back(programOfText(context, object->request.source)).get());
    requireSuccess(compile(objects.back(), object->request, context, devices), "clCompileProgram");
  }
  if (answer.type == CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT) return std::move(owners.front());
  cl_int code = CL_SUCCESS;
  ProgramHandle library(next().clLinkProgram(context, devices.size(), devices.data(),
                                             answer.devices.front().options.c_str(), objects.size(),
                                             objects.data(), nullptr, nullptr, &code));
  requireSuccess(code, "clLinkProgram");
  return library;
}

cl_program trackSource(cl_context context, cl_uint count, const char** strings, const size_t* lengths,
                       cl_int* code) {
  cl_program handle = next().clCreateProgramWithSource(context, count, strings, lengths, code);
  if (!handle) return nullptr;
  auto program = std::make_shared<ServedProgram>();
  program->context = context;
  program->devices = devicesOf(context);
  program->source = joinSource(count, strings, lengths);
  servedPrograms().add(handle, program);
  return handle;
}

}  // namespace

const Answer::OnDevice* Answer::on(cl_device_id device) const {
  for (const OnDevice& built : devices)
    if (built.device == device) return &built;
  return nullptr;
}

const Loaded* Answer::loaded() const {
  for (const OnDevice& built : devices)
    if (built.loaded) return built.loaded.get();
  return nullptr;
}

Tracked<cl_program, ServedProgram>& servedPrograms() {
  // It is never destroyed, for applications release programs while they exit.
  static auto* programs = new Tracked<cl_program, ServedProgram>;
  return *programs;
}

cl_int retainProgram(cl_program program) {
  servedPrograms().retain(program);
  return next().clRetainProgram(program);
}

cl_int releaseProgram(cl_program program) {
  servedPrograms().release(program);
  return next().clReleaseProgram(program);
}

cl_program addProgram(std::shared_ptr<ServedProgram> program) {
  cl_program handle = programOfText(program->context, "\n").release();
  servedPrograms().add(handle, std::move(program));
  return handle;
}

cl_program addLinkedProgram(cl_context context, const Devices& devices,
                            std::shared_ptr<const Answer> answer) {
  auto program = std::make_shared<ServedProgram>();
  program->context = context;
  program->devices = devices;
  program->answer.set(std::move(answer));
  return addProgram(std::move(program));
}

cl_program codeOf(const Answer& answer, cl_context context) {
  return answer.code.getOrMake([&] { return makeLate(answer, context); })->get();
}

void compileFor(cl_program handle, const Answer& answer, cl_context context) {
  if (answer.type == CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT)
    compile(handle, answer.objects.front()->request, context, builtDevices(answer));
}

std::vector<std::string> kernelNamesOf(const Answer& answer) {
  const Loaded& loaded = *answer.loaded();
  std::vector<std::string> order;
  order.reserve(loaded.outcome.kernels.size() + loaded.reflection.kernels.size());
  for (const recording::Outcome::Kernel& kernel : loaded.outcome.kernels) order.push_back(kernel.name);
  for (const bundle::Kernel& kernel : loaded.reflection.kernels) order.push_back(kernel.name);
  std::vector<std::string> names = bundle::split(loader::kernelNames(answer.code.get()->get()), ";");
  std::stable_sort(names.begin(), names.end(), [&](const std::string& first, const std::string& second) {
    return std::find(order.begin(), order.end(), first) < std::find(order.begin(), order.end(), second);
  });
  return names;
}

void hookServedPrograms(cl_icd_dispatch& table) {
  table.clCreateProgramWithSource = trackSource;
  table.clRetainProgram = retainProgram;
  table.clReleaseProgram = releaseProgram;
}

}  // namespace oclc::layer
