// oclc-opt TARGET PASS FILE.ll [OPTION...]
// Runs one pass of a target's pipeline on a module, and prints the result. For a pass that works on SPIR-V
// or PTX, the module first goes as it is through the translator or back end. The options take no value.

#include <llvm/AsmParser/Parser.h>
#include <llvm/IR/Verifier.h>
#include <llvm/Support/SourceMgr.h>

#include <iostream>

#include "analysis/llvm_version.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "compiler/options.hpp"
#include "targets/native/machine.hpp"
#include "targets/target.hpp"

using namespace oclc;

namespace {

/// Keeps the text of one stage.
struct Capture : targets::StageObserver {
  explicit Capture(std::string wanted) : wanted(std::move(wanted)) {}

  void observe(std::string_view stage, std::string_view extension, std::string_view shown) override {
    if (stage != wanted) return;
    text = shown;
    isModule = extension == ".ll";
  }

  std::string wanted;
  std::optional<std::string> text;
  bool isModule = false;
};

std::unique_ptr<llvm::Module> checked(std::unique_ptr<llvm::Module> module, const llvm::SMDiagnostic& fault,
                                      const std::string& what) {
  if (!module) fault.print("oclc-opt", llvm::errs());
  if (!module || llvm::verifyModule(*module, &llvm::errs()))
    throw Failure(Status::Crash, what + " is no valid module");
  return module;
}

/// Adds what the front end would have, so that a test need not spell it out.
void complete(analysis::Unit& unit, const Job& job) {
  llvm::Module& module = *unit.module;
  module.setTargetTriple(analysis::tripleArgument(unit.dialect.triple));
  if (!llvm::Triple(unit.dialect.triple).isSPIR())
    module.setDataLayout(targets::native::Machine(unit.dialect, job.options).target().createDataLayout());
  else
    module.setDataLayout(
        "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024");
  for (llvm::Function& function : module)
    if (analysis::isKernel(function) && !analysis::isUserDefined(function))
      analysis::markUserDefined(function, {job.inputs.front().path}, function.getName());
}

Job jobFrom(const std::vector<std::string>& words) {
  std::vector<compiler::Option> options{{"--target", words[0]}};
  for (size_t i = 3; i < words.size(); ++i) options.push_back({words[i]});
  return compiler::jobOf(compiler::planOf({{words[2]}}, options, Goal::Program), 0);
}

Status run(const std::vector<std::string>& words) {
  if (words.size() < 3) throw usageError("usage: oclc-opt TARGET PASS FILE.ll [OPTION...]");
  const Job job = jobFrom(words);
  Diagnostics diagnostics;
  targets::Probes probes;
  Capture capture(words[1]);
  if (std::unique_ptr<targets::Target> target = targets::create(job, probes, diagnostics)) {
    llvm::LLVMContext context;
    analysis::suitTranslator(context);
    llvm::SMDiagnostic fault;
    analysis::Unit unit{checked(llvm::parseAssemblyFile(words[2], fault, context), fault, "the input")};
    unit.dialect = target->dialect();
    complete(unit, job);
    Result result;
    result.artifact.reflection = analysis::reflect(*unit.module);
    targets::PassRunner passes(job.options, diagnostics, &capture);
    passes.runOnly(capture.wanted);
    target->build(unit, passes, result, diagnostics);
  }
  for (const Diagnostic& diagnostic : diagnostics.all()) std::cerr << "error: " << diagnostic.message << '\n';
  if (diagnostics.failed()) return diagnostics.status();
  if (!capture.text) throw usageError("the target runs no pass '" + capture.wanted + "' with these options");
  std::cout << *capture.text;
  if (capture.isModule) {
    llvm::LLVMContext context;
    llvm::SMDiagnostic fault;
    checked(llvm::parseAssemblyString(*capture.text, fault, context), fault, "the result");
  }
  return Status::Done;
}

}  // namespace

int main(int argc, char** argv) try {
  return static_cast<int>(run({argv + 1, argv + argc}));
} catch (const Failure& failure) {
  std::cerr << "error: " << failure.what() << '\n';
  return static_cast<int>(failure.status);
}
