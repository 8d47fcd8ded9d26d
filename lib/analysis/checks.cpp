#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include "analysis/program.hpp"
#include "analysis/unit.hpp"
#include "job/warnings.hpp"

namespace oclc::analysis {
namespace {

using namespace llvm;

const Function* calleeOf(const CallBase& call) {
  return dyn_cast<Function>(call.getCalledOperand()->stripPointerCasts());
}

class CycleFinder {
 public:
  explicit CycleFinder(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void visit(const Function& function) {
    if (!states_.try_emplace(&function, State::Open).second) return;
    SmallPtrSet<const Function*, 8> callees;
    for (const Instruction& instruction : instructions(function)) {
      const auto* call = dyn_cast<CallBase>(&instruction);
      const Function* callee = call ? calleeOf(*call) : nullptr;
      if (!callee || !callees.insert(callee).second) continue;
      path_.push_back(call);
      if (states_.lookup(callee) == State::Open)
        report(*callee);
      else
        visit(*callee);
      path_.pop_back();
    }
    states_[&function] = State::Closed;
  }

 private:
  enum class State { Unseen, Open, Closed };

  void report(const Function& start) {
    auto calls = make_range(
        find_if(path_, [&](const CallBase* call) { return call->getFunction() == &start; }), path_.end());
    std::string cycle = sourceName(start);
    for (const CallBase* call : calls) cycle += " -> " + sourceName(*calleeOf(*call));
    Diagnostic& error =
        diagnostics_.error("recursion", locationOf(start), "recursion is not allowed: " + cycle);
    for (const CallBase* call : calls)
      error.note(
          "'" + sourceName(*call->getFunction()) + "' calls '" + sourceName(*calleeOf(*call)) + "' here",
          locationOf(*call));
  }

  Diagnostics& diagnostics_;
  DenseMap<const Function*, State> states_;
  std::vector<const CallBase*> path_;
};

}  // namespace

void checkRecursion(const Module& module, Diagnostics& diagnostics) {
  CycleFinder finder(diagnostics);
  for (const Function& function : module) finder.visit(function);
}

void checkComplete(const Module& module, Diagnostics& diagnostics) {
  for (const GlobalObject& symbol : module.global_objects()) {
    if (!symbol.isDeclaration() || !isUserDefined(symbol) || symbol.use_empty()) continue;
    const Instruction* use = firstUse(symbol);
    std::string what = (isa<Function>(symbol) ? "function '" : "variable '") + sourceName(symbol) + "'";
    Diagnostic& error = diagnostics.error("undefined-symbol", use ? locationOf(*use) : locationOf(symbol),
                                          what + " is used but never defined");
    if (use && locationOf(symbol).line) error.note("it is declared here", locationOf(symbol));
    error.note("name the file that defines it as another input, or compile with -c and link later");
  }
  if (none_of(module, isKernel))
    diagnostics.warn(warnings::missingKernel, {module.getSourceFileName()}, "the program has no kernel");
}

void checkRunnable(Module& module, Diagnostics& diagnostics) {
  for (const char* list : {"llvm.global_ctors", "llvm.global_dtors"})
    if (GlobalVariable* functions = module.getNamedGlobal(list)) {
      Symbols touched = reachableFrom(functions);
      auto variable = find_if(touched, [](GlobalObject* symbol) {
        return isa<GlobalVariable>(symbol) && isUserDefined(*symbol);
      });
      diagnostics
          .error("program-scope-constructor", locationOf(variable == touched.end() ? *functions : **variable),
                 "no driver runs the constructor or destructor of a program-scope variable")
          .note("make its initializer constexpr, or set it in a kernel");
    }
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function))
      if (const auto* call = dyn_cast<CallBase>(&instruction); call && call->isIndirectCall())
        diagnostics.error("indirect-call", locationOf(*call),
                          "OpenCL cannot call a function through a pointer");
}

}  // namespace oclc::analysis
