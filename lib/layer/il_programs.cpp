// Programs from SPIR-V, on devices whose driver takes none. They are built as source is, with the module in
// its place.

#include <cstring>

#include "layer/additions.hpp"
#include "layer/hooks.hpp"
#include "layer/served_programs.hpp"
#include "loader/spirv.hpp"

namespace oclc::layer {
namespace {

bool isWholeModule(std::string_view bytes) try {
  return loader::isSpirv(bytes) && !loader::SpirvModule(bytes).bytes().empty();
} catch (const bundle::ReadError&) {
  return false;
}

cl_program createWithIl(cl_context context, const void* il, size_t size, cl_int* code) {
  const Devices devices = devicesOf(context);
  if (devices.empty() || !hasAdditions(devices.front()))
    return next().clCreateProgramWithIL(context, il, size, code);
  const std::string_view bytes(static_cast<const char*>(il), il ? size : 0);
  bool isValid = isWholeModule(bytes);
  if (code) *code = isValid ? CL_SUCCESS : CL_INVALID_VALUE;
  if (!isValid) return nullptr;
  auto program = std::make_shared<ServedProgram>();
  program->context = context;
  program->devices = devices;
  program->il = bytes;
  program->specializedIl.set(std::make_shared<std::string>(bytes));
  return addProgram(std::move(program));
}

cl_int setSpecializationConstant(cl_program handle, cl_uint id, size_t size, const void* value) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  if (!program || program->il.empty())
    return next().clSetProgramSpecializationConstant(handle, id, size, value);
  loader::SpirvModule module(*program->specializedIl.get());
  const size_t wanted = module.sizeOfSpecConstant(id);
  if (wanted == 0) return CL_INVALID_SPEC_ID;
  uint64_t bits = 0;
  if (size != wanted || size > sizeof bits || !value) return CL_INVALID_VALUE;
  std::memcpy(&bits, value, size);
  module.specialize({{id, bits}});
  program->specializedIl.set(std::make_shared<std::string>(module.bytes()));
  return CL_SUCCESS;
}

}  // namespace

void hookIlPrograms(cl_icd_dispatch& table) {
  table.clCreateProgramWithIL = createWithIl;
  table.clSetProgramSpecializationConstant = setSpecializationConstant;
}

}  // namespace oclc::layer
