#include <LLVMSPIRVLib/LLVMSPIRVLib.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/CFG.h>
#include <llvm/IR/Instructions.h>

#include <sstream>

#include "analysis/address_spaces.hpp"
#include "analysis/program.hpp"
#include "analysis/unit.hpp"
#include "targets/spirv/simplify.hpp"
#include "targets/spirv/spirv.hpp"
#include "targets/spirv/validation.hpp"

namespace oclc::targets::spirv {
namespace {

struct Summary {
  llvm::StringSet<> imports;
  bool hasGenericPointers = false;
};

Summary summarize(const Words& module) {
  Summary summary;
  for (Encoded instruction : instructionsOf(module)) {
    if (instruction.opcode() == spv::OpCapability && instruction[1] == spv::CapabilityGenericPointer)
      summary.hasGenericPointers = true;
    if (instruction.opcode() == spv::OpDecorate && instruction[2] == spv::DecorationLinkageAttributes &&
        instruction.words.back() == spv::LinkageTypeImport)
      summary.imports.insert(instruction.text(3));
  }
  return summary;
}

std::optional<std::string> findFault(std::string_view bytes, const Words& module) {
  if (bytes.size() % 4) return "not valid SPIR-V: its size is no multiple of 4 bytes";
  if (auto fault = findInvalidity(module)) return "not valid SPIR-V: " + *fault;
  return findEnvironmentFault(module, Imports::Allowed);
}

/// SPIR-V names a predecessor once, and LLVM once for each of its edges.
void completePhis(llvm::Function& function) {
  for (llvm::BasicBlock& block : function)
    for (llvm::PHINode& phi : block.phis()) {
      llvm::DenseMap<llvm::BasicBlock*, int> listed;
      for (llvm::BasicBlock* source : phi.blocks()) ++listed[source];
      for (llvm::BasicBlock* source : llvm::predecessors(&block))
        if (--listed[source] < 0) phi.addIncoming(phi.getIncomingValueForBlock(source), source);
    }
}

}  // namespace

std::unique_ptr<llvm::Module> read(std::string_view bytes, const std::string& path,
                                   llvm::LLVMContext& context, Diagnostics& diagnostics) {
  Words words = toWords(bytes);
  if (auto fault = findFault(bytes, words)) {
    diagnostics.error("invalid-spirv", {path}, *fault);
    return nullptr;
  }
  llvm::Expected<Words> simplified = simplifyForTranslator(words);
  if (!simplified) {
    diagnostics.error(
        "unsupported", {path},
        "the SPIR-V translator cannot read this module's " + llvm::toString(simplified.takeError()));
    return nullptr;
  }
  words = std::move(*simplified);
  // Later versions change nothing in how kernels are read, but the translator refuses their numbers.
  setVersion(words, std::min(versionOf(words), 140U));
  Summary summary = summarize(words);
  SPIRV::TranslatorOpts options;
  options.enableAllExtensions();
  options.enableGenArgNameMD();
  options.setDesiredBIsRepresentation(summary.hasGenericPointers ? SPIRV::BIsRepresentation::OpenCL20
                                                                 : SPIRV::BIsRepresentation::OpenCL12);

  std::istringstream stream(toBytes(words));
  llvm::Module* read = nullptr;
  std::string reason;
  bool succeeded = llvm::readSpirv(context, options, stream, read, reason);
  std::unique_ptr<llvm::Module> module(read);
  if (!succeeded) {
    diagnostics.error("unsupported", {path}, "the SPIR-V translator cannot read this module: " + reason);
    return nullptr;
  }
  module->setSourceFileName(path);
  for (llvm::Function& function : *module) completePhis(function);
  for (llvm::GlobalVariable& variable : module->globals())
    if (variable.getAddressSpace() == analysis::spirConstantSpace) variable.setConstant(true);
  for (llvm::GlobalObject& symbol : module->global_objects())
    if (!symbol.isDeclaration() || summary.imports.count(symbol.getName()))
      analysis::markUserDefined(symbol, {path}, analysis::sourceName(symbol));
  analysis::protectBuiltIns(*module);
  // These describe the module that was read, and would contradict those of another that it is linked with.
  for (const char* name : {"spirv.Source", "spirv.MemoryModel", "spirv.Generator", "spirv.ExecutionMode"})
    if (llvm::NamedMDNode* node = module->getNamedMetadata(name)) node->eraseFromParent();
  return module;
}

}  // namespace oclc::targets::spirv
