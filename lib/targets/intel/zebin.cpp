#include "targets/intel/zebin.hpp"

#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLTraits.h>

#include "bundle/reader.hpp"
#include "bundle/text.hpp"
#include "targets/native/elf.hpp"

namespace {

struct Environment {
  uint64_t registers = 0;
  uint64_t localBytes = 0;
  uint64_t lanes = 1;
  std::vector<uint32_t> workGroupSize;
};

struct ThreadMemory {
  std::string usage;
  uint64_t size = 0;
  bool perWorkItem = false;  ///< Otherwise the size is for all lanes of a hardware thread.
};

struct ArgumentInfo {
  std::string name;
  std::string type;  ///< With the argument's size: "float*;8".
  std::string addressSpace;
  std::string access;
};

/// An entry of `kernels`, or of `kernels_misc_info`, which alone has the arguments.
struct KernelInfo {
  std::string name;
  Environment environment;
  std::vector<ThreadMemory> memory;
  std::vector<ArgumentInfo> arguments;
};

struct ZeInfo {
  std::vector<KernelInfo> kernels;
  std::vector<KernelInfo> details;
};

}  // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(ThreadMemory)
LLVM_YAML_IS_SEQUENCE_VECTOR(ArgumentInfo)
LLVM_YAML_IS_SEQUENCE_VECTOR(KernelInfo)

namespace llvm::yaml {

template <>
struct MappingTraits<Environment> {
  static void mapping(IO& io, Environment& value) {
    io.mapOptional("grf_count", value.registers);
    io.mapOptional("slm_size", value.localBytes);
    io.mapOptional("simd_size", value.lanes);
    io.mapOptional("required_work_group_size", value.workGroupSize);
  }
};

template <>
struct MappingTraits<ThreadMemory> {
  static void mapping(IO& io, ThreadMemory& value) {
    io.mapOptional("usage", value.usage);
    io.mapOptional("size", value.size);
    io.mapOptional("is_simt_thread", value.perWorkItem);
  }
};

template <>
struct MappingTraits<ArgumentInfo> {
  static void mapping(IO& io, ArgumentInfo& value) {
    io.mapOptional("name", value.name);
    io.mapOptional("type_name", value.type);
    io.mapOptional("address_qualifier", value.addressSpace);
    io.mapOptional("access_qualifier", value.access);
  }
};

template <>
struct MappingTraits<KernelInfo> {
  static void mapping(IO& io, KernelInfo& value) {
    io.mapRequired("name", value.name);
    io.mapOptional("execution_env", value.environment);
    io.mapOptional("per_thread_memory_buffers", value.memory);
    io.mapOptional("args_info", value.arguments);
  }
};

template <>
struct MappingTraits<ZeInfo> {
  static void mapping(IO& io, ZeInfo& value) {
    io.mapOptional("kernels", value.kernels);
    io.mapOptional("kernels_misc_info", value.details);
  }
};

}  // namespace llvm::yaml

namespace oclc::targets::intel {
namespace {

bundle::Argument argumentFrom(const ArgumentInfo& info) {
  using Kind = bundle::ArgumentKind;
  using Space = bundle::AddressSpace;
  auto [type, size] = llvm::StringRef(info.type).split(';');
  bundle::Argument argument{info.name, type.str(), type.str()};
  argument.addressSpace = info.addressSpace == "__global"     ? Space::Global
                          : info.addressSpace == "__constant" ? Space::Constant
                          : info.addressSpace == "__local"    ? Space::Local
                                                              : Space::Private;
  argument.access = info.access == "__read_only"    ? bundle::Access::ReadOnly
                    : info.access == "__write_only" ? bundle::Access::WriteOnly
                    : info.access == "__read_write" ? bundle::Access::ReadWrite
                                                    : bundle::Access::None;
  argument.kind = type.contains('*')                  ? Kind::Pointer
                  : bundle::startsWith(type, "image") ? Kind::Image
                  : type == "sampler_t"               ? Kind::Sampler
                                                      : Kind::Scalar;
  if (argument.kind == Kind::Scalar) size.getAsInteger(10, argument.size);
  return argument;
}

bundle::Kernel kernelFrom(const KernelInfo& info, std::string_view code) {
  const Environment& environment = info.environment;
  bundle::Kernel kernel{info.name};
  if (environment.workGroupSize.size() == kernel.requiredWorkGroupSize.size())
    llvm::copy(environment.workGroupSize, kernel.requiredWorkGroupSize.begin());
  kernel.localMemory = environment.localBytes;
  bundle::Resources& resources = kernel.resources;
  resources = {environment.registers, std::nullopt, 0, 0, environment.localBytes, code.size()};
  for (const ThreadMemory& memory : info.memory) {
    uint64_t bytes =
        memory.perWorkItem ? memory.size : memory.size / std::max<uint64_t>(environment.lanes, 1);
    *resources.privateBytes += bytes;
    if (memory.usage == "spill_fill_space") resources.spillBytes = bytes;
    if (memory.usage == "single_space") resources.spillBytes.reset();  // It does not tell how much is spills.
  }
  return kernel;
}

}  // namespace

bundle::Artifact describe(std::string_view zebin) {
  native::Elf elf(zebin);
  std::optional<std::string_view> text = elf.section(".ze_info");
  if (!text) throw bundle::ReadError("it is not a zebin, for it has no .ze_info");
  ZeInfo info;
  std::string terminated(*text);
  llvm::yaml::Input input(terminated, nullptr, [](const llvm::SMDiagnostic&, void*) {});
  input.setAllowUnknownKeys(true);
  input >> info;
  if (input.error()) throw bundle::ReadError("it is a zebin whose .ze_info is damaged");

  bundle::Artifact artifact{bundle::ArtifactKind::IntelZebin, "intel"};
  artifact.addressBits = 64;
  for (const KernelInfo& entry : info.kernels) {
    if (entry.name == "Intel_Symbol_Table_Void_Program")
      continue;  // It holds the functions that are not inlined.
    bundle::Kernel kernel = kernelFrom(entry, elf.section(".text." + entry.name).value_or(""));
    for (const KernelInfo& details : info.details)
      if (details.name == entry.name)
        llvm::transform(details.arguments, std::back_inserter(kernel.arguments), argumentFrom);
    artifact.reflection.kernels.push_back(std::move(kernel));
  }
  return artifact;
}

}  // namespace oclc::targets::intel
