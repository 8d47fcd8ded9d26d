#include "targets/nvidia/assembler.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "analysis/unit.hpp"
#include "targets/native/elf.hpp"
#include "targets/nvidia/pointer_casts.hpp"
#include "targets/nvidia/ptx_text.hpp"

namespace oclc::targets::nvidia {
namespace {

// Clang has this name for an assembler's warnings, so its -W options serve.
constexpr Warning assemblerWarning{"inline-asm", WarningDefault::On};

/// Every ptxas from CUDA 10 to 13 has this one, and takes older PTX for it.
constexpr const char* commonArchitecture = "sm_75";

void takeResources(const Assembly& assembly, bundle::Reflection& reflection) {
  native::Elf elf(*assembly.cubin);
  for (bundle::Kernel& kernel : reflection.kernels) {
    if (auto found = assembly.log.resources.find(kernel.name); found != assembly.log.resources.end())
      kernel.resources = found->second;
    if (auto code = elf.section(".text." + kernel.name)) kernel.resources.codeBytes = code->size();
  }
}

}  // namespace

Assembler::Assembler(const Job& job, const Architecture& architecture, const Toolkit& toolkit,
                     const llvm::Module& module)
    : job_(job),
      architecture_(architecture),
      toolkit_(toolkit),
      makesCubin_(job.target.kind == bundle::ArtifactKind::Cubin),
      hasNullLocal_(mayHaveNullLocal(module)) {
  for (const llvm::Function& function : module)
    for (const llvm::Instruction& instruction : llvm::instructions(function))
      if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction); call && call->isInlineAsm())
        inlinePtx_.push_back(
            {std::string(llvm::cast<llvm::InlineAsm>(call->getCalledOperand())->getAsmString()),
             analysis::locationOf(*call)});
  if (!module.getModuleInlineAsm().empty())
    inlinePtx_.push_back({module.getModuleInlineAsm(), {module.getSourceFileName()}});
}

void Assembler::finish(std::string ptx, Result& result, Diagnostics& diagnostics) const {
  setHeader(ptx, std::max(architecture_.ptxVersion, versionForBuiltIns(ptx)), architecture_.ptxTarget);
  if (makesCubin_ || (toolkit_.ptxas && !inlinePtx_.empty())) {
    Assembly assembly = run(ptx);
    // A ptxas that is older than the architecture cannot judge its PTX.
    if (makesCubin_ || !assembly.log.isBeyondPtxas) {
      result.toolLog = assembly.output;
      report(assembly, ptx, diagnostics);
    }
    if (diagnostics.failed()) return;
    if (makesCubin_) {
      if (job_.options.vendorValue("-cl-nv-verbose"))
        diagnostics.add({Severity::Note, {job_.inputs.front().path}, assembly.output, "ptxas"});
      takeResources(assembly, result.artifact.reflection);
      ptx = std::move(*assembly.cubin);
    }
  }
  result.bytes = std::move(ptx);
}

Assembly Assembler::run(std::string& ptx) const {
  std::vector<std::string> options{"-arch=" + architecture_.name};
  bool optimizing = job_.options.optimization == Optimization::Full && !job_.options.has("-cl-opt-disable");
  if (!makesCubin_ || !optimizing)
    options.emplace_back("-O0");
  else if (std::optional<std::string> level = job_.options.vendorValue("-cl-nv-opt-level"))
    options.push_back("--opt-level=" + *level);
  if (auto registers = job_.options.vendorValue("-cl-nv-maxrregcount"); registers && makesCubin_)
    options.push_back("--maxrregcount=" + *registers);
  if (makesCubin_) options.emplace_back("--verbose");
  // As the driver does, or the first local variable would be at address zero.
  if (makesCubin_ && hasNullLocal_) options.emplace_back("--reserve-null-pointer");
  if (makesCubin_ && job_.options.debugInfo) options.emplace_back("--generate-line-info");

  Assembly assembly = assemble(*toolkit_.ptxas, ptx, options);
  if (assembly.log.isBeyondPtxas && !makesCubin_) {
    options.front() = std::string("-arch=") + commonArchitecture;
    assembly = assemble(*toolkit_.ptxas, ptx, options);
  }
  // The driver compiles source to its newest PTX, so inline PTX may count on more than the lowest.
  if (assembly.log.neededPtxVersion > architecture_.ptxVersion) {
    setHeader(ptx, assembly.log.neededPtxVersion, architecture_.ptxTarget);
    assembly = assemble(*toolkit_.ptxas, ptx, options);
  }
  return assembly;
}

/// Finds the inline PTX that a line came from, by the longest word that the two share.
Location Assembler::locate(llvm::StringRef ptx, unsigned line) const {
  for (unsigned before = 1; before < line; ++before) ptx = ptx.split('\n').second;
  llvm::SmallVector<llvm::StringRef> words;
  if (line != 0) llvm::SplitString(ptx.split('\n').first, words, " \t,;[]{}");
  llvm::stable_sort(words, [](llvm::StringRef a, llvm::StringRef b) { return a.size() > b.size(); });
  for (llvm::StringRef word : words)
    for (const InlinePtx& candidate : inlinePtx_)
      if (llvm::StringRef(candidate.text).contains(word)) return candidate.location;
  return {job_.inputs.front().path};
}

void Assembler::report(const Assembly& assembly, const std::string& ptx, Diagnostics& diagnostics) const {
  if (assembly.log.isBeyondPtxas) {
    diagnostics
        .fail(Status::Missing, "tool", "'" + *toolkit_.ptxas + "' does not support " + architecture_.name)
        .note("name another toolkit with --cuda-path, or use the target ptx:" + architecture_.ptxTarget);
    return;
  }
  for (const PtxasLog::Message& message : assembly.log.messages) {
    Location where = locate(ptx, message.line);
    if (message.severity == Severity::Error)
      diagnostics.error("ptxas", where, "ptxas: " + message.text);
    else
      diagnostics.warn(assemblerWarning, where, "ptxas: " + message.text);
  }
  if (!assembly.cubin && !diagnostics.failed())
    diagnostics.fail(Status::Crash, rules::crash, "'" + *toolkit_.ptxas + "' failed: " + assembly.output);
}

}  // namespace oclc::targets::nvidia
