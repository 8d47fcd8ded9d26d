#include "bundle/text.hpp"
#include "layer/hooks.hpp"
#include "layer/served_programs.hpp"

namespace oclc::layer {
namespace {

/// A kernel of the program that has the code. It keeps the application's handle alive, as its own would.
struct ServedKernel {
  cl_program handle;
  std::shared_ptr<ServedProgram> program;
  std::shared_ptr<const Answer> answer;
  std::string name;
};

Tracked<cl_kernel, const ServedKernel>& servedKernels() {
  static auto* kernels = new Tracked<cl_kernel, const ServedKernel>;
  return *kernels;
}

/// Nothing where the driver has the program's code itself.
std::optional<ServedKernel> originOf(cl_program handle) {
  std::shared_ptr<ServedProgram> program = servedPrograms().find(handle);
  std::shared_ptr<const Answer> answer = program ? program->answer.get() : nullptr;
  if (!answer || !answer->isExecutable()) return std::nullopt;
  return ServedKernel{handle, program, answer};
}

cl_kernel trackKernel(cl_kernel kernel, ServedKernel served) {
  if (!kernel) return nullptr;
  retainProgram(served.handle);
  ++served.program->kernels;
  servedKernels().add(kernel, std::make_shared<ServedKernel>(std::move(served)));
  return kernel;
}

cl_kernel createKernel(cl_program handle, const char* name, cl_int* code) {
  std::optional<ServedKernel> origin = originOf(handle);
  if (!origin) return next().clCreateKernel(handle, name, code);
  origin->name = name ? name : "";
  return trackKernel(next().clCreateKernel(origin->answer->code.get()->get(), name, code), *origin);
}

cl_int createAllKernels(cl_program handle, cl_uint capacity, cl_kernel* kernels, cl_uint* count) {
  std::optional<ServedKernel> origin = originOf(handle);
  if (!origin) return next().clCreateKernelsInProgram(handle, capacity, kernels, count);
  cl_uint made = 0;
  cl_int code = next().clCreateKernelsInProgram(origin->answer->code.get()->get(), capacity, kernels, &made);
  if (count && code == CL_SUCCESS) *count = made;
  if (!kernels || code != CL_SUCCESS) return code;
  std::map<std::string, cl_kernel> byName;
  for (cl_uint i = 0; i < made; ++i) {
    origin->name = loader::queryText(next().clGetKernelInfo, kernels[i], CL_KERNEL_FUNCTION_NAME);
    byName[origin->name] = trackKernel(kernels[i], *origin);
  }
  for (const std::string& name : kernelNamesOf(*origin->answer))
    if (byName.count(name) != 0) *kernels++ = byName[name];
  return code;
}

cl_kernel cloneKernel(cl_kernel original, cl_int* code) {
  std::shared_ptr<const ServedKernel> served = servedKernels().find(original);
  cl_kernel clone = next().clCloneKernel(original, code);
  return served ? trackKernel(clone, *served) : clone;
}

cl_int retainKernel(cl_kernel kernel) {
  servedKernels().retain(kernel);
  return next().clRetainKernel(kernel);
}

cl_int releaseKernel(cl_kernel kernel) {
  std::shared_ptr<const ServedKernel> ended = servedKernels().release(kernel);
  cl_int code = next().clReleaseKernel(kernel);
  if (ended) {
    --ended->program->kernels;
    releaseProgram(ended->handle);
  }
  return code;
}

/// Null where there is none.
template <typename Kernel>
const Kernel* kernelNamed(const std::vector<Kernel>& kernels, const std::string& name) {
  for (const Kernel& kernel : kernels)
    if (kernel.name == name) return &kernel;
  return nullptr;
}

cl_int answerKernel(cl_kernel kernel, cl_kernel_info query, size_t capacity, void* value, size_t* size) {
  const Reply reply{capacity, value, size};
  if (std::shared_ptr<const ServedKernel> served = servedKernels().find(kernel)) {
    if (query == CL_KERNEL_PROGRAM) return reply.value(served->handle);
    const auto* recorded = kernelNamed(served->answer->loaded()->outcome.kernels, served->name);
    if (query == CL_KERNEL_ATTRIBUTES && recorded) return reply.text(recorded->attributes);
  }
  return next().clGetKernelInfo(kernel, query, capacity, value, size);
}

cl_kernel_arg_address_qualifier addressOf(const bundle::Argument& argument) {
  switch (argument.addressSpace) {
    case bundle::AddressSpace::Global: return CL_KERNEL_ARG_ADDRESS_GLOBAL;
    case bundle::AddressSpace::Constant: return CL_KERNEL_ARG_ADDRESS_CONSTANT;
    case bundle::AddressSpace::Local: return CL_KERNEL_ARG_ADDRESS_LOCAL;
    default: return CL_KERNEL_ARG_ADDRESS_PRIVATE;
  }
}

cl_kernel_arg_access_qualifier accessOf(const bundle::Argument& argument) {
  switch (argument.kind == bundle::ArgumentKind::Pointer ? bundle::Access::None : argument.access) {
    case bundle::Access::ReadOnly: return CL_KERNEL_ARG_ACCESS_READ_ONLY;
    case bundle::Access::WriteOnly: return CL_KERNEL_ARG_ACCESS_WRITE_ONLY;
    case bundle::Access::ReadWrite: return CL_KERNEL_ARG_ACCESS_READ_WRITE;
    default: return CL_KERNEL_ARG_ACCESS_NONE;
  }
}

cl_kernel_arg_type_qualifier qualifiersOf(const bundle::Argument& argument) {
  const std::vector<std::string> words = bundle::split(argument.qualifiers, " ");
  return (bundle::contains(words, "const") ? CL_KERNEL_ARG_TYPE_CONST : 0) |
         (bundle::contains(words, "restrict") ? CL_KERNEL_ARG_TYPE_RESTRICT : 0) |
         (bundle::contains(words, "volatile") ? CL_KERNEL_ARG_TYPE_VOLATILE : 0) |
         (bundle::contains(words, "pipe") ? CL_KERNEL_ARG_TYPE_PIPE : 0);
}

/// A driver has these only from source.
cl_int answerArgument(cl_kernel kernel, cl_uint index, cl_kernel_arg_info query, size_t capacity, void* value,
                      size_t* size) {
  std::shared_ptr<const ServedKernel> served = servedKernels().find(kernel);
  const Loaded* loaded = served ? served->answer->loaded() : nullptr;
  const bundle::Kernel* described = loaded ? kernelNamed(loaded->reflection.kernels, served->name) : nullptr;
  if (!described) return next().clGetKernelArgInfo(kernel, index, query, capacity, value, size);
  if (index >= described->arguments.size()) return CL_INVALID_ARG_INDEX;
  if (!loaded->outcome.namesArguments) return CL_KERNEL_ARG_INFO_NOT_AVAILABLE;
  const bundle::Argument& argument = described->arguments[index];
  const Reply reply{capacity, value, size};
  switch (query) {
    case CL_KERNEL_ARG_NAME: return reply.text(argument.name);
    case CL_KERNEL_ARG_TYPE_NAME: return reply.text(argument.type);
    case CL_KERNEL_ARG_ADDRESS_QUALIFIER: return reply.value(addressOf(argument));
    case CL_KERNEL_ARG_ACCESS_QUALIFIER: return reply.value(accessOf(argument));
    case CL_KERNEL_ARG_TYPE_QUALIFIER: return reply.value(qualifiersOf(argument));
    default: return CL_INVALID_VALUE;
  }
}

}  // namespace

void hookServedKernels(cl_icd_dispatch& table) {
  table.clCreateKernel = createKernel;
  table.clCreateKernelsInProgram = createAllKernels;
  table.clCloneKernel = cloneKernel;
  table.clRetainKernel = retainKernel;
  table.clReleaseKernel = releaseKernel;
  table.clGetKernelInfo = answerKernel;
  table.clGetKernelArgInfo = answerArgument;
}

}  // namespace oclc::layer
