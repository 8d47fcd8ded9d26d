#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Local.h>

#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/loop_hints.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// The role of the loop's header, or nothing. A count needs SPIR-V 1.4, so it becomes a plain request.
std::string_view hintOf(const MDNode* loop) {
  for (unsigned i = 1; loop && i < loop->getNumOperands(); ++i) {
    const auto* option = dyn_cast<MDNode>(loop->getOperand(i));
    const auto* name =
        option && option->getNumOperands() ? dyn_cast_or_null<MDString>(option->getOperand(0)) : nullptr;
    StringRef kind = name ? name->getString() : "";
    if (!kind.consume_front("llvm.loop.unroll.")) continue;
    bool once = kind == "count" && mdconst::extract<ConstantInt>(option->getOperand(1))->isOne();
    return kind == "disable" || once ? loop_hints::rolledHeader : loop_hints::unrolledHeader;
  }
  return {};
}

/// Sends every edge from `sources` to `target` through one new block.
BasicBlock* gatherEdges(ArrayRef<BasicBlock*> sources, BasicBlock* target) {
  return SplitBlockPredecessors(target, sources, "", static_cast<DominatorTree*>(nullptr));
}

void markLoop(BasicBlock* header, std::string_view hint, const Twine& loopName) {
  DominatorTree dominators(*header->getParent());
  LoopInfo loops(dominators);
  Loop* loop = loops.getLoopFor(header);
  SmallVector<Loop::Edge> exits;
  if (loop && loop->getHeader() == header) loop->getExitEdges(exits);
  if (exits.empty()) return;

  SmallVector<BasicBlock*> edges;
  loop->getLoopLatches(edges);
  SmallSetVector<BasicBlock*, 4> latches(edges.begin(), edges.end());
  auto name = [&](BasicBlock* block, std::string_view role) {
    block->setName(Twine(loop_hints::prefix) + role + "." + loopName);
  };
  name(gatherEdges(latches.getArrayRef(), header), loop_hints::latch);
  name(gatherEdges(const_cast<BasicBlock*>(exits.front().first),
                   const_cast<BasicBlock*>(exits.front().second)),
       loop_hints::exit);
  // OpLoopMerge cannot stand before a switch, so the header ends in a plain branch.
  header->splitBasicBlock(header->getFirstInsertionPt());
  name(header, hint);
}

}  // namespace

void markLoopHints(Function& function) {
  MapVector<BasicBlock*, std::string_view> latches;
  for (BasicBlock& block : function) {
    std::string_view hint = hintOf(block.getTerminator()->getMetadata(LLVMContext::MD_loop));
    if (!hint.empty()) latches[&block] = hint;
    block.getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
  }
  if (latches.empty()) return;

  MapVector<BasicBlock*, std::string_view> headers;
  DominatorTree dominators(function);
  for (auto [latch, hint] : latches)
    for (BasicBlock* successor : successors(latch))
      if (dominators.isReachableFromEntry(latch) && dominators.dominates(successor, latch))
        headers[successor] = hint;
  unsigned place = std::distance(function.getParent()->begin(), function.getIterator());
  unsigned number = 0;
  for (auto [header, hint] : headers) markLoop(header, hint, Twine(place) + "." + Twine(number++));
}

void splitRepeatedEdges(Function& function) {
  for (BasicBlock& block : function) {
    if (block.phis().empty()) continue;
    SmallPtrSet<BasicBlock*, 8> parents;
    SmallSetVector<BasicBlock*, 2> repeated;
    for (BasicBlock* parent : predecessors(&block))
      if (!parents.insert(parent).second) repeated.insert(parent);
    for (BasicBlock* parent : repeated) gatherEdges(parent, &block);
  }
}

void orderBlocks(Function& function) {
  EliminateUnreachableBlocks(function);
  BasicBlock* previous = nullptr;
  for (BasicBlock* block : ReversePostOrderTraversal<Function*>(&function)) {
    if (previous) block->moveAfter(previous);
    previous = block;
  }
}

}  // namespace oclc::targets::spirv
