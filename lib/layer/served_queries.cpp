#include "base/failure.hpp"
#include "layer/additions.hpp"
#include "layer/hooks.hpp"
#include "layer/served_programs.hpp"
#include "layer/tally.hpp"

namespace oclc::layer {
namespace {

cl_uint referencesOf(cl_program program) {
  return loader::queryValue<cl_uint>(next().clGetProgramInfo, program, CL_PROGRAM_REFERENCE_COUNT);
}

/// The application's own, and those of kernels if this driver counts them.
cl_uint countReferences(cl_program handle, const ServedProgram& program, const Answer& answer) {
  if (!answer.isExecutable()) return referencesOf(handle);
  return referencesOf(handle) - program.kernels + referencesOf(answer.code.get()->get()) - 1;
}

/// One for each device of the program, and empty where it has no code.
std::vector<std::string_view> binariesOf(const ServedProgram& program, const Answer& answer) {
  auto known = answer.binaries.getOrMake([&] {
    std::map<cl_device_id, loader::Bytes> binaries;
    for (const Answer::OnDevice& built : answer.devices)
      if (built.status == CL_BUILD_SUCCESS)
        binaries[built.device] = loader::binaryOf(codeOf(answer, program.context), built.device).bytes;
    return binaries;
  });
  std::vector<std::string_view> binaries;
  for (cl_device_id device : program.devices)
    binaries.push_back(known->count(device) ? known->at(device).view : "");
  return binaries;
}

cl_int replyWithBinaries(const ServedProgram& program, const Answer& answer, cl_program_info query,
                         const Reply& reply) try {
  const std::vector<std::string_view> binaries = binariesOf(program, answer);
  if (query == CL_PROGRAM_BINARY_SIZES) {
    std::vector<size_t> sizes(binaries.size());
    for (size_t i = 0; i < sizes.size(); ++i) sizes[i] = binaries[i].size();
    return reply.list(sizes);
  }
  auto* places = static_cast<char**>(reply.destination);
  if (places && reply.capacity < binaries.size() * sizeof(char*)) return CL_INVALID_VALUE;
  for (size_t i = 0; places && i < binaries.size(); ++i)
    if (places[i]) binaries[i].copy(places[i], binaries[i].size());
  if (reply.size) *reply.size = binaries.size() * sizeof(char*);
  return CL_SUCCESS;
} catch (const Failure& failure) {
  say(std::string("an object has no binary: ") + failure.what());
  return CL_OUT_OF_RESOURCES;
}

cl_int answerProgram(cl_program handle, cl_program_info query, size_t capacity, void* value, size_t* size) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  std::shared_ptr<const Answer> answer = program ? program->answer.get() : nullptr;
  const Reply reply{capacity, value, size};
  if (program && !program->il.empty()) {
    if (query == CL_PROGRAM_IL) return reply.bytes(program->il.data(), program->il.size());
    if (query == CL_PROGRAM_SOURCE) return reply.text("");
  }
  if (!answer) return next().clGetProgramInfo(handle, query, capacity, value, size);
  cl_program code = answer->isExecutable() ? answer->code.get()->get() : handle;
  switch (query) {
    case CL_PROGRAM_REFERENCE_COUNT: return reply.value(countReferences(handle, *program, *answer));
    case CL_PROGRAM_NUM_DEVICES: return reply.value<cl_uint>(program->devices.size());
    case CL_PROGRAM_DEVICES: return reply.list(program->devices);
    case CL_PROGRAM_BINARY_SIZES:
    case CL_PROGRAM_BINARIES: return replyWithBinaries(*program, *answer, query, reply);
    case CL_PROGRAM_SOURCE:
      if (!program->source) return reply.text("");
      [[fallthrough]];
    case CL_PROGRAM_IL: return next().clGetProgramInfo(handle, query, capacity, value, size);
    case CL_PROGRAM_KERNEL_NAMES:
      if (answer->isExecutable()) {
        std::string names;
        for (const std::string& name : kernelNamesOf(*answer)) names += (names.empty() ? "" : ";") + name;
        return reply.text(names);
      }
      [[fallthrough]];
    default: return next().clGetProgramInfo(code, query, capacity, value, size);
  }
}

cl_int answerBuild(cl_program handle, cl_device_id device, cl_program_build_info query, size_t capacity,
                   void* value, size_t* size) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  std::shared_ptr<const Answer> answer = program ? program->answer.get() : nullptr;
  const Answer::OnDevice* built = answer ? answer->on(device) : nullptr;
  if (!built) return next().clGetProgramBuildInfo(handle, device, query, capacity, value, size);
  const Reply reply{capacity, value, size};
  if (query == CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE && built->loaded && hasAdditions(device))
    return reply.value(built->loaded->globalVariableBytes);
  switch (query) {
    case CL_PROGRAM_BUILD_STATUS: return reply.value(built->status);
    case CL_PROGRAM_BUILD_OPTIONS: return reply.text(built->options);
    case CL_PROGRAM_BUILD_LOG: return reply.text(built->log);
    case CL_PROGRAM_BINARY_TYPE: return reply.value(answer->type);
    default:
      return next().clGetProgramBuildInfo(answer->isExecutable() ? answer->code.get()->get() : handle, device,
                                          query, capacity, value, size);
  }
}

}  // namespace

void hookServedQueries(cl_icd_dispatch& table) {
  table.clGetProgramInfo = answerProgram;
  table.clGetProgramBuildInfo = answerBuild;
}

}  // namespace oclc::layer
