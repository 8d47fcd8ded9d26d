#include "targets/spirv/validation.hpp"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <spirv-tools/libspirv.hpp>

#include "analysis/intel_built_ins.hpp"
#include "bundle/text.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets::spirv {
namespace {

using Fault = std::optional<std::string>;
using llvm::is_contained;

constexpr spv::Capability openClCapabilities[] = {spv::CapabilityAddresses,
                                                  spv::CapabilityLinkage,
                                                  spv::CapabilityKernel,
                                                  spv::CapabilityVector16,
                                                  spv::CapabilityFloat16Buffer,
                                                  spv::CapabilityFloat16,
                                                  spv::CapabilityFloat64,
                                                  spv::CapabilityInt64,
                                                  spv::CapabilityInt64Atomics,
                                                  spv::CapabilityImageBasic,
                                                  spv::CapabilityImageReadWrite,
                                                  spv::CapabilityImageMipmap,
                                                  spv::CapabilityPipes,
                                                  spv::CapabilityGroups,
                                                  spv::CapabilityDeviceEnqueue,
                                                  spv::CapabilityLiteralSampler,
                                                  spv::CapabilityInt16,
                                                  spv::CapabilityGenericPointer,
                                                  spv::CapabilityInt8,
                                                  spv::CapabilitySampled1D,
                                                  spv::CapabilityImage1D,
                                                  spv::CapabilitySampledBuffer,
                                                  spv::CapabilityImageBuffer,
                                                  spv::CapabilitySubgroupDispatch,
                                                  spv::CapabilityNamedBarrier,
                                                  spv::CapabilityPipeStorage,
                                                  spv::CapabilityGroupNonUniform,
                                                  spv::CapabilityGroupNonUniformVote,
                                                  spv::CapabilityGroupNonUniformArithmetic,
                                                  spv::CapabilityGroupNonUniformBallot,
                                                  spv::CapabilityGroupNonUniformShuffle,
                                                  spv::CapabilityGroupNonUniformShuffleRelative,
                                                  spv::CapabilityGroupNonUniformClustered};

/// Capabilities and storage classes from here on belong to extensions, which a device may or may not have.
constexpr uint32_t firstExtensionValue = 4096;

constexpr spv::StorageClass openClStorageClasses[] = {spv::StorageClassUniformConstant,
                                                      spv::StorageClassInput,
                                                      spv::StorageClassWorkgroup,
                                                      spv::StorageClassCrossWorkgroup,
                                                      spv::StorageClassFunction,
                                                      spv::StorageClassGeneric,
                                                      spv::StorageClassImage};

class EnvironmentCheck {
 public:
  explicit EnvironmentCheck(Imports imports) : imports_(imports) {}

  Fault check(Encoded instruction) {
    switch (instruction.opcode()) {
      case spv::OpCapability:
        enqueuesBlocks_ |= instruction[1] == spv::CapabilityDeviceEnqueue;
        return checkCapability(instruction[1]);
      case spv::OpExtInstImport: return checkInstructionSet(instruction.text(2));
      case spv::OpMemoryModel:
        if (instruction[1] != spv::AddressingModelPhysical32 &&
            instruction[1] != spv::AddressingModelPhysical64)
          return "OpenCL needs the Physical32 or Physical64 addressing model";
        return instruction[2] == spv::MemoryModelOpenCL ? Fault() : "OpenCL needs the OpenCL memory model";
      case spv::OpEntryPoint:
        kernels_[instruction[2]] = instruction.text(3);
        return instruction[1] == spv::ExecutionModelKernel
                   ? Fault()
                   : "the entry point '" + std::string(instruction.text(3)) + "' is no kernel";
      case spv::OpDecorate: noteDecoration(instruction); return {};
      case spv::OpGroupDecorate:
        if (byValue_.count(instruction[1]))
          byValue_.insert(instruction.words.begin() + 2, instruction.words.end());
        return {};
      case spv::OpVariable:
      case spv::OpFunction: return checkSymbol(instruction);
      case spv::OpTypeVoid:
      case spv::OpTypeBool:
      case spv::OpTypeArray:
      case spv::OpTypeEvent: types_[instruction[1]] = instruction; return {};
      case spv::OpTypePointer:
        types_[instruction[1]] = instruction;
        if (instruction[2] >= firstExtensionValue || is_contained(openClStorageClasses, instruction[2]))
          return {};
        return "OpenCL has no storage class " + std::to_string(instruction[2]);
      case spv::OpTypeImage:
        if (opcodeOf(instruction[2]) == spv::OpTypeVoid && instruction[7] == 0 &&
            instruction[8] == spv::ImageFormatUnknown && instruction.words.size() > 9)
          return {};
        return "OpenCL needs an image type to have no sampled type and no format, and to have an access "
               "qualifier";
      case spv::OpFunctionParameter: return kernel_.empty() ? Fault() : checkKernelParameter(instruction);
      default: return {};
    }
  }

 private:
  spv::Op opcodeOf(uint32_t type) const {
    return types_.count(type) ? types_.lookup(type).opcode() : spv::OpNop;
  }

  static Fault checkCapability(uint32_t capability) {
    if (capability == spv::CapabilityShader || capability == spv::CapabilityMatrix)
      return "the module is for a graphics API such as Vulkan: it has the Shader or Matrix capability";
    if (capability >= firstExtensionValue || is_contained(openClCapabilities, capability)) return {};
    return "OpenCL has no capability " + std::to_string(capability);
  }

  static Fault checkInstructionSet(llvm::StringRef name) {
    if (name == "OpenCL.std" || name == "OpenCL.DebugInfo.100" || name == "DebugInfo" ||
        name.consume_front("NonSemantic."))
      return {};
    return "OpenCL has no instruction set '" + name.str() + "'";
  }

  void noteDecoration(Encoded instruction) {
    if (instruction[2] == spv::DecorationFuncParamAttr &&
        instruction[3] == spv::FunctionParameterAttributeByVal)
      byValue_.insert(instruction[1]);
    if (instruction[2] == spv::DecorationLinkageAttributes &&
        instruction.words.back() == spv::LinkageTypeImport)
      importNames_[instruction[1]] = instruction.text(3);
  }

  /// The only inputs are built-in variables, which the driver defines under whatever name.
  Fault checkSymbol(Encoded symbol) {
    if (symbol.opcode() == spv::OpFunction) kernel_ = kernels_.lookup(symbol[2]);
    bool isBuiltIn = symbol.opcode() == spv::OpVariable && symbol[3] == spv::StorageClassInput;
    if (imports_ == Imports::Allowed || isBuiltIn || !importNames_.count(symbol[2])) return {};
    if (analysis::isIntelImport(importNames_.lookup(symbol[2]))) return {};
    return "'" + importNames_.lookup(symbol[2]).str() + "' is imported, and nothing defines it";
  }

  Fault checkKernelParameter(Encoded parameter) const {
    spv::Op type = opcodeOf(parameter[1]);
    uint32_t storage = types_.lookup(parameter[1])[2];
    // A block that the device enqueues is a kernel too, and gets its captures by a generic pointer.
    bool isUnsettable = (storage == spv::StorageClassGeneric && !enqueuesBlocks_) ||
                        (storage == spv::StorageClassFunction && !byValue_.count(parameter[2]));
    if (type == spv::OpNop || (type == spv::OpTypePointer && !isUnsettable)) return {};
    return "the kernel '" + kernel_.str() +
           "' has a parameter that a host cannot set: a bool, array or event, or a private or generic "
           "pointer";
  }

  Imports imports_;
  bool enqueuesBlocks_ = false;
  llvm::DenseMap<uint32_t, llvm::StringRef> kernels_;
  llvm::DenseMap<uint32_t, llvm::StringRef> importNames_;
  llvm::DenseMap<uint32_t, Encoded> types_;
  llvm::DenseSet<uint32_t> byValue_;
  llvm::StringRef kernel_;
};

/// OpenCL's environment lets OpImageWrite name a mipmap's level. SPIRV-Tools does not know that.
Words withoutWrittenLevels(Words module) {
  auto namesLevel = [](Encoded instruction) {
    return instruction.opcode() == spv::OpImageWrite && instruction.words.size() == 6 &&
           instruction[4] == spv::ImageOperandsLodMask;
  };
  if (llvm::none_of(instructionsOf(module), namesLevel)) return module;
  rewrite(module, [&](Encoded instruction, Words& result) {
    if (namesLevel(instruction)) append(result, spv::OpImageWrite, instruction.words.slice(1, 3));
    return namesLevel(instruction);
  });
  return module;
}

}  // namespace

Fault findInvalidity(const Words& module) {
  if (module.size() < headerWords) return "it ends within its header";
  Words checked = withoutWrittenLevels(module);
  spv_target_env environment{};
  if (!spvParseTargetEnv(("spv" + bundle::versionText(versionOf(module))).c_str(), &environment))
    return "its version, " + bundle::versionText(versionOf(module)) + ", is unknown";
  Fault fault;
  spvtools::SpirvTools tools(environment);
  tools.SetMessageConsumer(
      [&](spv_message_level_t level, const char*, const spv_position_t&, const char* message) {
        if (level <= SPV_MSG_ERROR && !fault) fault = message;
      });
  // Readable names cost a third of the time, so they are made only for a message.
  spvtools::ValidatorOptions quick;
  quick.SetFriendlyNames(false);
  if (tools.Validate(checked.data(), checked.size(), quick)) return {};
  fault.reset();
  tools.Validate(checked);
  return fault.value_or("SPIRV-Tools gives no reason");
}

Fault findEnvironmentFault(const Words& module, Imports imports) {
  EnvironmentCheck environment(imports);
  for (Encoded instruction : instructionsOf(module))
    if (Fault fault = environment.check(instruction)) return fault;
  return {};
}

std::optional<std::string> disassemble(std::string_view bytes) {
  std::string text;
  uint32_t options = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
  if (!spvtools::SpirvTools(SPV_ENV_UNIVERSAL_1_6).Disassemble(toWords(bytes), &text, options))
    return std::nullopt;
  return text;
}

}  // namespace oclc::targets::spirv
