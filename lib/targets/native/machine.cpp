#include "targets/native/machine.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/TargetSelect.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <stdexcept>

#include "analysis/llvm_version.hpp"
#include "targets/native/diagnostics.hpp"

namespace oclc::targets::native {
namespace {

template <typename Unit>
void runPasses(llvm::PassBuilder& builder, llvm::PassManager<Unit>& passes, Unit& unit,
               Diagnostics& diagnostics) {
  DiagnosticCapture capture(unit.getContext(), diagnostics);
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager callGraph;
  llvm::ModuleAnalysisManager modules;
  builder.registerLoopAnalyses(loops);
  builder.registerFunctionAnalyses(functions);
  builder.registerCGSCCAnalyses(callGraph);
  builder.registerModuleAnalyses(modules);
  builder.crossRegisterProxies(loops, functions, callGraph, modules);
  passes.run(unit, std::get<llvm::AnalysisManager<Unit>&>(std::tie(functions, modules)));
}

template <typename Unit>
void runNamedPasses(llvm::TargetMachine& target, const char* names, Unit& unit, Diagnostics& diagnostics) {
  llvm::PassBuilder builder(&target);
  llvm::PassManager<Unit> passes;
  llvm::cantFail(builder.parsePassPipeline(passes, names));
  runPasses(builder, passes, unit, diagnostics);
}

/// Only AMD's jobs have a level. ROCm takes -Og as 1, and every level above 3 as its default.
llvm::OptimizationLevel levelNamed(const std::string& name) {
  using Level = llvm::OptimizationLevel;
  if (name == "1" || name == "g") return Level::O1;
  return name == "2" ? Level::O2 : name == "s" ? Level::Os : name == "z" ? Level::Oz : Level::O3;
}

}  // namespace

const llvm::Target& backEnd(const std::string& triple) {
  if (llvm::Triple(triple).isAMDGCN()) {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTarget();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUAsmPrinter();
    LLVMInitializeAMDGPUAsmParser();
  } else {
    LLVMInitializeNVPTXTargetInfo();
    LLVMInitializeNVPTXTarget();
    LLVMInitializeNVPTXTargetMC();
    LLVMInitializeNVPTXAsmPrinter();
  }
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(triple, error);
  if (!target) throw std::logic_error(error);
  return *target;
}

Machine::Machine(const Dialect& dialect, const Options& options)
    : optimizing_(options.optimization == Optimization::Full && !options.has("-cl-opt-disable")),
      level_(options.vendorValue("-O").value_or("")),
      debugInfo_(options.debugInfo) {
  llvm::TargetOptions settings;
  if (options.has("-cl-fast-relaxed-math") || options.has("-cl-unsafe-math-optimizations"))
    settings.AllowFPOpFusion = llvm::FPOpFusion::Fast;
  target_.reset(backEnd(dialect.triple)
                    .createTargetMachine(analysis::tripleArgument(dialect.triple), dialect.cpu,
                                         llvm::join(dialect.cpuFeatures, ","), settings, llvm::Reloc::PIC_));
  // NVPTX selects wrong instructions for patterns that only unoptimized code has, and ptxas optimizes anyway.
  target_->setOptLevel(optimizing_ || target_->getTargetTriple().isNVPTX()
                           ? analysis::CodeGenLevel::Aggressive
                           : analysis::CodeGenLevel::None);
}

void Machine::optimize(llvm::Module& module, Diagnostics& diagnostics,
                       const std::function<void(llvm::PassBuilder&)>& extend) {
  llvm::PipelineTuningOptions tuning;
  tuning.SLPVectorization = optimizing_;
  llvm::PassBuilder builder(target_.get(), tuning);
  if (extend) extend(builder);

  llvm::ModulePassManager passes = optimizing_ ? builder.buildPerModuleDefaultPipeline(levelNamed(level_))
                                               : builder.buildO0DefaultPipeline(llvm::OptimizationLevel::O0);
  // Libraries branch on constants to code for other processors, which must go even when not optimizing.
  if (!optimizing_)
    llvm::cantFail(builder.parsePassPipeline(passes, "ipsccp,function(simplifycfg),globaldce"));
  // In the small model, LLVM would make tables of pointers relative, which neither target can express.
  llvm::CodeModel::Model model = target_->getCodeModel();
  target_->setCodeModel(llvm::CodeModel::Large);
  runPasses(builder, passes, module, diagnostics);
  target_->setCodeModel(model);
}

void Machine::run(llvm::Module& module, const char* passes, Diagnostics& diagnostics) {
  runNamedPasses(*target_, passes, module, diagnostics);
}

void Machine::run(llvm::Function& function, const char* passes, Diagnostics& diagnostics) {
  runNamedPasses(*target_, passes, function, diagnostics);
}

std::optional<std::string> Machine::emit(llvm::Module& module, Output output, Diagnostics& diagnostics) {
  if (debugInfo_ || module.debug_compile_units().empty()) return generate(module, output, diagnostics);

  // The line tables are there for messages alone, so only a failure needs them.
  std::unique_ptr<llvm::Module> stripped = llvm::CloneModule(module);
  llvm::StripDebugInfo(*stripped);
  Diagnostics trial = diagnostics;
  std::optional<std::string> code = generate(*stripped, output, trial);
  if (!code) generate(module, output, diagnostics);
  if (code || !diagnostics.failed()) diagnostics = std::move(trial);
  return code;
}

std::optional<std::string> Machine::generate(llvm::Module& module, Output output, Diagnostics& diagnostics) {
  DiagnosticCapture capture(module.getContext(), diagnostics);
  llvm::SmallString<0> code;
  llvm::raw_svector_ostream stream(code);
  llvm::legacy::PassManager passes;
  passes.add(new llvm::TargetLibraryInfoWrapperPass(target_->getTargetTriple()));
  if (target_->addPassesToEmitFile(passes, stream, nullptr,
                                   output == Output::Object ? analysis::objectFile : analysis::assemblyFile))
    throw std::logic_error("the back end cannot write this kind of file");
  passes.run(module);
  if (diagnostics.failed()) return std::nullopt;
  return code.str().str();
}

}  // namespace oclc::targets::native
