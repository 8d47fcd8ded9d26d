#include "analysis/divergent_barriers.hpp"

#include <llvm/ADT/MapVector.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include <map>

#include "bundle/text.hpp"
#include "job/warnings.hpp"

namespace oclc::analysis {
namespace {

using llvm::dyn_cast;

bool hasPrefix(const std::string& name, std::initializer_list<const char*> prefixes) {
  return llvm::any_of(prefixes, [&](const char* prefix) { return bundle::startsWith(name, prefix); });
}

bool needsWholeGroup(const std::string& builtin) {
  return builtin == "barrier" ||
         hasPrefix(builtin, {"work_group_", "async_work_group_", "wait_group_events"});
}

llvm::Function* calleeOf(llvm::Value* value) {
  auto* call = dyn_cast<llvm::CallInst>(value);
  return call ? call->getCalledFunction() : nullptr;
}

/// The built-in function whose result this is, however it was widened or narrowed.
std::string builtinBehind(llvm::Value* value) {
  while (auto* cast = dyn_cast<llvm::CastInst>(value)) value = cast->getOperand(0);
  llvm::Function* callee = calleeOf(value);
  return callee && callee->isDeclaration() ? sourceName(*callee) : "";
}

/// The two usual ways to find a work-group from one of its work-items.
bool cancelsWorkItem(llvm::Instruction& instruction) {
  if (!instruction.isBinaryOp() || builtinBehind(instruction.getOperand(0)) != "get_global_id") return false;
  std::string right = builtinBehind(instruction.getOperand(1));
  if (instruction.getOpcode() == llvm::Instruction::Sub) return right == "get_local_id";
  bool divides = instruction.getOpcode() == llvm::Instruction::UDiv ||
                 instruction.getOpcode() == llvm::Instruction::SDiv;
  return divides && right == "get_local_size";
}

/// Turns variables into values, and drops the ways out that Clang adds to its cleanups and never takes.
void prepare(llvm::Function& function) {
  for (llvm::BasicBlock& block : function)
    if (auto* choice = dyn_cast<llvm::SwitchInst>(block.getTerminator()))
      if (choice->getNumCases() && llvm::isa<llvm::UnreachableInst>(choice->getDefaultDest()->front())) {
        choice->setDefaultDest(choice->case_begin()->getCaseSuccessor());
        choice->removeCase(choice->case_begin());
      }
  std::vector<llvm::AllocaInst*> variables;
  for (llvm::Instruction& instruction : function.getEntryBlock())
    if (auto* variable = dyn_cast<llvm::AllocaInst>(&instruction);
        variable && llvm::isAllocaPromotable(variable))
      variables.push_back(variable);
  llvm::DominatorTree dominators(function);
  llvm::PromoteMemToReg(variables, dominators);
}

/// The blocks that run, or not, as this branch decides.
llvm::SetVector<llvm::BasicBlock*> regionOf(llvm::Instruction& branch, const llvm::PostDominatorTree& tree) {
  llvm::BasicBlock* join = tree.getNode(branch.getParent())->getIDom()->getBlock();
  llvm::SetVector<llvm::BasicBlock*> region;
  auto follow = [&](llvm::BasicBlock* block) {
    for (llvm::BasicBlock* next : llvm::successors(block))
      if (next != join) region.insert(next);
  };
  follow(branch.getParent());
  for (size_t done = 0; done < region.size();) follow(region[done++]);
  return region;
}

struct Summary {
  bool resultVaries = false;
  llvm::CallInst* barrier = nullptr;  ///< One that the function reaches.
};

/// A barrier, or a call that leads to one, and the branch that only some work-items take to it.
using Faults = llvm::MapVector<llvm::CallInst*, std::pair<llvm::CallInst*, llvm::Instruction*>>;

/// Finds what varies between the work-items of one kernel's groups.
class Divergence {
 public:
  Divergence(llvm::Function& kernel, Faults& faults) : kernel_(kernel), faults_(faults) {}

  Summary summarize(llvm::Function& function, const std::vector<bool>& argumentVaries) {
    auto [known, isNew] = summaries_.try_emplace({&function, argumentVaries});
    if (!isNew) return known->second;
    State state;
    for (llvm::Argument& argument : function.args())
      if (argumentVaries[argument.getArgNo()]) state.varying.insert(&argument);
    propagate(function, state);

    Summary summary;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (llvm::isa<llvm::ReturnInst>(instruction) && state.varying.count(&instruction))
        summary.resultVaries = true;
      llvm::CallInst* barrier = barrierBehind(instruction, state);
      if (!barrier) continue;
      summary.barrier = barrier;
      if (llvm::Instruction* branch = state.guards.lookup(instruction.getParent()))
        faults_.insert({llvm::cast<llvm::CallInst>(&instruction), {barrier, branch}});
    }
    return known->second = summary;
  }

 private:
  struct State {
    llvm::DenseSet<llvm::Value*> varying;
    llvm::DenseMap<llvm::BasicBlock*, llvm::Instruction*>
        guards;  ///< The varying branch that a block is under.
  };

  void propagate(llvm::Function& function, State& state) {
    llvm::PostDominatorTree tree(function);
    for (bool changed = true; changed;) {
      changed = false;
      for (llvm::Instruction& instruction : llvm::instructions(function)) {
        if (state.varying.count(&instruction) || !varies(instruction, state)) continue;
        state.varying.insert(&instruction);
        changed = true;
        if (!instruction.isTerminator() || instruction.getNumSuccessors() < 2) continue;
        llvm::SetVector<llvm::BasicBlock*> region = regionOf(instruction, tree);
        for (llvm::BasicBlock* block : region) state.guards.try_emplace(block, &instruction);
        // Where the ways meet again, a variable has the value of the way that each work-item took.
        if (llvm::BasicBlock* join = tree.getNode(instruction.getParent())->getIDom()->getBlock())
          region.insert(join);
        for (llvm::BasicBlock* block : region)
          for (llvm::PHINode& merge : block->phis())
            if (differsWithin(merge, region, instruction.getParent())) state.varying.insert(&merge);
      }
    }
  }

  static bool differsWithin(llvm::PHINode& merge, const llvm::SetVector<llvm::BasicBlock*>& region,
                            llvm::BasicBlock* start) {
    llvm::SmallPtrSet<llvm::Value*, 4> values;
    for (llvm::BasicBlock* from : merge.blocks())
      if (from == start || region.count(from)) values.insert(merge.getIncomingValueForBlock(from));
    bool countsRounds = region.count(merge.getParent()) && merge.getParent() == start;
    return values.size() > 1 || countsRounds;
  }

  bool varies(llvm::Instruction& instruction, const State& state) {
    if (llvm::Function* callee = calleeOf(&instruction)) {
      auto& call = llvm::cast<llvm::CallInst>(instruction);
      if (call.getType()->isVoidTy()) return false;
      if (!callee->isDeclaration()) return summarizeCall(call, state).resultVaries;
      std::string name = sourceName(*callee);
      if (name == "get_global_id" || name == "get_local_id") return !isFlat(call.getArgOperand(0));
      if (hasPrefix(name, {"get_global_linear_id", "get_local_linear_id", "get_sub_group_id",
                           "get_sub_group_local_id", "work_group_scan_"}))
        return true;
      if (hasPrefix(name, {"atomic_", "atom_"}) && !hasPrefix(name, {"atomic_load"})) return true;
      if (needsWholeGroup(name)) return false;
    }
    return llvm::any_of(instruction.operands(),
                        [&](llvm::Value* operand) { return state.varying.count(operand); }) &&
           !cancelsWorkItem(instruction);
  }

  /// Whether the kernel requires groups of one work-item in this dimension.
  bool isFlat(llvm::Value* dimension) const {
    auto* index = dyn_cast<llvm::ConstantInt>(dimension);
    llvm::MDNode* sizes = kernel_.getMetadata("reqd_work_group_size");
    return index && sizes && index->getZExtValue() < sizes->getNumOperands() &&
           llvm::mdconst::extract<llvm::ConstantInt>(sizes->getOperand(index->getZExtValue()))->isOne();
  }

  Summary summarizeCall(llvm::CallInst& call, const State& state) {
    std::vector<bool> argumentVaries;
    for (llvm::Value* argument : call.args()) argumentVaries.push_back(state.varying.count(argument));
    return summarize(*call.getCalledFunction(), argumentVaries);
  }

  llvm::CallInst* barrierBehind(llvm::Instruction& instruction, const State& state) {
    llvm::Function* callee = calleeOf(&instruction);
    if (!callee) return nullptr;
    auto& call = llvm::cast<llvm::CallInst>(instruction);
    if (!callee->isDeclaration()) return summarizeCall(call, state).barrier;
    return needsWholeGroup(sourceName(*callee)) ? &call : nullptr;
  }

  llvm::Function& kernel_;
  Faults& faults_;
  std::map<std::pair<llvm::Function*, std::vector<bool>>, Summary> summaries_;
};

}  // namespace

void warnOfDivergentBarriers(const llvm::Module& module, Diagnostics& diagnostics) {
  auto isBarrier = [](const llvm::Function& f) {
    return f.isDeclaration() && needsWholeGroup(sourceName(f));
  };
  if (!diagnostics.enabled(warnings::divergentBarrier) || llvm::none_of(module, isBarrier)) return;

  std::unique_ptr<llvm::Module> copy = llvm::CloneModule(module);
  for (llvm::Function& function : *copy)
    if (!function.isDeclaration()) prepare(function);
  Faults faults;
  for (llvm::Function& function : *copy)
    if (!function.isDeclaration() && isKernel(function))
      Divergence(function, faults).summarize(function, std::vector<bool>(function.arg_size()));

  for (const auto& [call, cause] : faults) {
    auto [barrier, branch] = cause;
    Diagnostic* warning =
        diagnostics.warn(warnings::divergentBarrier, locationOf(*call),
                         "every work-item of a group must reach '" +
                             sourceName(*barrier->getCalledFunction()) + "', but here only some may");
    if (barrier != call) warning->note("the call leads to it here", locationOf(*barrier));
    warning->note("this condition depends on the work-item", locationOf(*branch));
  }
}

}  // namespace oclc::analysis
