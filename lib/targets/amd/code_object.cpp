#include "targets/amd/code_object.hpp"

#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>
#include <llvm/BinaryFormat/ELF.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/MathExtras.h>
#include <llvm/Support/raw_ostream.h>

#include <memory>
#include <nlohmann/json.hpp>

#include "analysis/llvm_version.hpp"
#include "bundle/reader.hpp"
#include "targets/native/elf.hpp"

namespace oclc::targets::amd {
namespace {

using nlohmann::json;

constexpr size_t wordBytes = 4;

std::string_view metadataNote(const native::Elf& elf) {
  llvm::StringRef notes = elf.section(".note").value_or("");
  while (notes.size() >= sizeof(llvm::ELF::Elf64_Nhdr)) {
    auto word = [&](size_t index) {
      return llvm::support::endian::read32le(notes.data() + index * wordBytes);
    };
    size_t start = sizeof(llvm::ELF::Elf64_Nhdr) + llvm::alignTo(word(0), wordBytes);
    if (word(2) == llvm::ELF::NT_AMDGPU_METADATA) return notes.substr(start, word(1));
    notes = notes.substr(start + llvm::alignTo(word(1), wordBytes));
  }
  throw bundle::ReadError("it is an AMD code object without metadata");
}

bundle::Argument argumentFrom(const json& entry) {
  using Kind = bundle::ArgumentKind;
  using Space = bundle::AddressSpace;
  using bundle::Access;
  static const std::map<std::string, Kind> kinds{{"global_buffer", Kind::Pointer},
                                                 {"dynamic_shared_pointer", Kind::Pointer},
                                                 {"image", Kind::Image},
                                                 {"sampler", Kind::Sampler},
                                                 {"pipe", Kind::Pipe},
                                                 {"queue", Kind::Queue}};

  bundle::Argument argument{entry.value(".name", ""), entry.value(".type_name", "")};
  argument.baseType = argument.type;
  auto kind = kinds.find(entry.at(".value_kind"));
  if (kind == kinds.end()) {
    argument.size = entry.at(".size");
    return argument;
  }
  argument.kind = kind->second;
  std::string space = entry.value(".address_space", "");
  std::string access = entry.value(".access", "");
  if (argument.kind == Kind::Pointer) {
    argument.addressSpace = space == "local"      ? Space::Local
                            : space == "constant" ? Space::Constant
                                                  : Space::Global;
    argument.access = entry.value(".is_const", false) ? Access::ReadOnly : Access::ReadWrite;
  } else if (!access.empty()) {
    argument.addressSpace = Space::Global;
    argument.access = access == "read_only"    ? Access::ReadOnly
                      : access == "write_only" ? Access::WriteOnly
                                               : Access::ReadWrite;
  }
  return argument;
}

bundle::Kernel kernelFrom(const json& entry, const native::Elf& elf) {
  auto number = [&](const char* key) { return entry.value(key, uint64_t(0)); };
  bundle::Kernel kernel{entry.at(".name")};
  for (const json& argument : entry.value(".args", json::array()))
    if (argument.at(".value_kind").get<std::string>().rfind("hidden_", 0) != 0)
      kernel.arguments.push_back(argumentFrom(argument));
  kernel.requiredWorkGroupSize = entry.value(".reqd_workgroup_size", kernel.requiredWorkGroupSize);
  kernel.localMemory = number(".group_segment_fixed_size");

  bundle::Resources& resources = kernel.resources;
  resources.registers = number(".vgpr_count");
  resources.scalarRegisters = number(".sgpr_count");
  resources.spillBytes = (number(".vgpr_spill_count") + number(".sgpr_spill_count")) * wordBytes;
  resources.privateBytes = number(".private_segment_fixed_size");
  resources.localBytes = kernel.localMemory;
  if (const native::Elf::Symbol* symbol = elf.symbol(kernel.name)) resources.codeBytes = symbol->code.size();
  return kernel;
}

void disassembleFunction(LLVMDisasmContextRef context, const native::Elf::Symbol& function,
                         llvm::raw_ostream& out) {
  out << function.name << ":\n";
  std::vector<uint8_t> code(function.code.begin(), function.code.end());
  for (size_t offset = 0; offset < code.size();) {
    std::array<char, 256> text{};
    size_t size = LLVMDisasmInstruction(context, &code[offset], code.size() - offset,
                                        function.address + offset, text.data(), text.size());
    out << "  " << llvm::format_hex_no_prefix(function.address + offset, 6) << "  "
        << (size ? llvm::StringRef(text.data()).trim() : "(unknown)") << "\n";
    offset += std::max(size, wordBytes);
  }
}

}  // namespace

bundle::Artifact describe(std::string_view codeObject) {
  native::Elf elf(codeObject);
  bundle::Artifact artifact{bundle::ArtifactKind::AmdCodeObject};
  artifact.addressBits = 64;
  try {
    json metadata = json::from_msgpack(metadataNote(elf));
    std::string target = metadata.at("amdhsa.target");
    artifact.architecture = llvm::StringRef(target).split("--").second;
    for (const json& kernel : metadata.value("amdhsa.kernels", json::array()))
      artifact.reflection.kernels.push_back(kernelFrom(kernel, elf));
  } catch (const json::exception& error) {
    throw bundle::ReadError(
        std::string("it is an AMD code object whose metadata is damaged, or older than version 4: ") +
        error.what());
  }
  artifact.target = "amd:" + artifact.architecture;
  // The ELF header counts from version 2.
  artifact.properties.push_back(
      {"codeObjectVersion", std::to_string(codeObject[llvm::ELF::EI_ABIVERSION] + 2)});
  return artifact;
}

std::string disassemble(std::string_view codeObject) {
  constexpr unsigned oldestGeneration = 8;
  std::string architecture = describe(codeObject).architecture;
  std::string processor = architecture.substr(0, architecture.find(':'));
  if (llvm::AMDGPU::getIsaVersion(processor).Major < oldestGeneration)
    throw bundle::ReadError("LLVM " LLVM_VERSION_STRING " cannot disassemble code for '" + processor + "'");
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUDisassembler();
  std::unique_ptr<void, decltype(&LLVMDisasmDispose)> context(
      LLVMCreateDisasmCPU("amdgcn-amd-amdhsa", processor.c_str(), nullptr, 0, nullptr, nullptr),
      LLVMDisasmDispose);

  std::string text;
  llvm::raw_string_ostream out(text);
  for (const native::Elf::Symbol& symbol : native::Elf(codeObject).symbols)
    if (!symbol.code.empty()) disassembleFunction(context.get(), symbol, out);
  return text;
}

}  // namespace oclc::targets::amd
