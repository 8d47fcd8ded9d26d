#include "bounds/instrument.hpp"

#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "analysis/address_spaces.hpp"
#include "analysis/llvm_version.hpp"
#include "analysis/unit.hpp"
#include "bounds/accesses.hpp"
#include "bounds/flatten.hpp"
#include "bounds/origins.hpp"

namespace oclc::bounds {
namespace {

using namespace llvm;

constexpr const char* logName = "__oclc_log";

PointerType* globalPointer(Type* pointee) { return analysis::pointerTo(pointee, analysis::globalSpace); }

CallingConv::ID conventionOf(const Module& module) {
  return Triple(module.getTargetTriple()).isSPIR() ? CallingConv::SPIR_FUNC : CallingConv::C;
}

void describeLogArgument(Function& kernel) {
  LLVMContext& context = kernel.getContext();
  auto text = [&](StringRef value) { return MDString::get(context, value); };
  const std::pair<StringRef, Metadata*> descriptions[] = {
      {"kernel_arg_addr_space",
       ConstantAsMetadata::get(IRBuilder<>(context).getInt32(analysis::globalSpace))},
      {"kernel_arg_access_qual", text("none")},
      {"kernel_arg_type", text("ulong*")},
      {"kernel_arg_base_type", text("ulong*")},
      {"kernel_arg_type_qual", text("")},
      {"kernel_arg_name", text(logName)}};
  for (const auto& [kind, description] : descriptions) {
    SmallVector<Metadata*> list;
    if (const MDNode* node = kernel.getMetadata(kind)) append_range(list, node->operands());
    list.push_back(description);
    kernel.setMetadata(kind, MDNode::get(context, list));
  }
}

/// Replaces a kernel that nothing calls.
Function& withLogArgument(Function& old) {
  Module& module = *old.getParent();
  SmallVector<Type*> parameters(old.getFunctionType()->param_begin(), old.getFunctionType()->param_end());
  parameters.push_back(globalPointer(Type::getInt64Ty(module.getContext())));
  Function* kernel = Function::Create(FunctionType::get(old.getReturnType(), parameters, false),
                                      old.getLinkage(), old.getAddressSpace(), "", &module);
  kernel->takeName(&old);
  kernel->copyAttributesFrom(&old);
  kernel->copyMetadata(&old, 0);
  describeLogArgument(*kernel);
  for (auto [from, to] : zip(old.args(), kernel->args())) {
    to.takeName(&from);
    from.replaceAllUsesWith(&to);
  }
  for (BasicBlock& block : make_early_inc_range(old)) {
    block.removeFromParent();
    block.insertInto(kernel);
  }
  if (NamedMDNode* annotations = module.getNamedMetadata("nvvm.annotations"))
    for (MDNode* annotation : annotations->operands())
      if (mdconst::dyn_extract_or_null<Function>(annotation->getOperand(0)) == &old)
        annotation->replaceOperandWith(0, ValueAsMetadata::get(kernel));
  old.eraseFromParent();
  return *kernel;
}

/// record(where, object, offset, bytes, objectBytes) counts a bad access, and fills the Record for the first.
Function* defineRecorder(Module& module) {
  LLVMContext& context = module.getContext();
  IRBuilder<> builder(context);
  Type* half = builder.getInt32Ty();
  Type* word = builder.getInt64Ty();
  Function* recorder = Function::Create(
      FunctionType::get(builder.getVoidTy(), {globalPointer(word), half, word, word, word}, false),
      GlobalValue::InternalLinkage, "__oclc_record", module);
  recorder->setCallingConv(conventionOf(module));
  builder.SetInsertPoint(BasicBlock::Create(context, "", recorder));
  builder.SetInsertPoint(builder.CreateRetVoid());
  auto member = [&](size_t offset, Type* type) {
    return builder.CreateConstGEP1_32(type, builder.CreateBitCast(recorder->getArg(0), globalPointer(type)),
                                      offset / (type->getIntegerBitWidth() / 8));
  };
  auto onlyIf = [&](Value* condition) {
    builder.SetInsertPoint(SplitBlockAndInsertIfThen(condition, &*builder.GetInsertPoint(), false));
  };

  Value* count = member(offsetof(Record, count), half);
  onlyIf(builder.CreateICmpULT(builder.CreateLoad(half, count, /*isVolatile=*/true),
                               builder.getInt32(mostCounted)));
  onlyIf(builder.CreateIsNull(builder.CreateAtomicRMW(AtomicRMWInst::Add, count, builder.getInt32(1),
                                                      Align(4), AtomicOrdering::Monotonic)));
  builder.CreateStore(recorder->getArg(1), member(offsetof(Record, object), half));
  builder.CreateStore(recorder->getArg(2), member(offsetof(Record, offset), word));
  builder.CreateStore(recorder->getArg(3), member(offsetof(Record, bytes), word));
  builder.CreateStore(recorder->getArg(4), member(offsetof(Record, objectBytes), word));
  FunctionCallee globalId = module.getOrInsertFunction(
      "_Z13get_global_idj", module.getDataLayout().getIntPtrType(context, analysis::globalSpace), half);
  cast<Function>(globalId.getCallee())->setCallingConv(conventionOf(module));
  for (unsigned dimension = 0; dimension < 3; ++dimension) {
    CallInst* id = builder.CreateCall(globalId, builder.getInt32(dimension));
    id->setCallingConv(conventionOf(module));
    builder.CreateStore(builder.CreateZExt(id, word),
                        member(offsetof(Record, workItem) + dimension * sizeof(uint64_t), word));
  }
  return recorder;
}

/// Whether a work-item may wait for others, as at a barrier, a group's function or a shuffle.
bool cooperates(const Function& kernel) {
  return any_of(instructions(kernel), [](const Instruction& instruction) {
    const std::string name = builtInOf(instruction);
    const auto* call = dyn_cast<CallInst>(&instruction);
    StringRef rest = name;
    return (call && call->isInlineAsm()) ||
           (!rest.consume_front("get_") && (rest.contains("barrier") || rest.contains("group")));
  });
}

class KernelChecker {
 public:
  KernelChecker(Function& kernel, const bundle::Kernel& reflection, Function& recorder, KernelMap& map)
      : kernel_(kernel),
        recorder_(recorder),
        map_(map),
        mayLeave_(!cooperates(kernel)),
        origins_(kernel, reflection, map.objects) {}

  void checkAll() {
    SmallVector<Instruction*> all;
    for (Instruction& instruction : instructions(kernel_)) all.push_back(&instruction);
    for (Instruction* instruction : all) check(*instruction);
    // SPIR-V wants the variables first, and now checks have come between them.
    BasicBlock& entry = kernel_.getEntryBlock();
    for (Instruction* instruction : reverse(all))
      if (isa<AllocaInst>(instruction) && instruction != &entry.front())
        instruction->moveBefore(entry, entry.begin());
  }

 private:
  void check(Instruction& instruction) {
    IRBuilder<> builder(&instruction);
    Value* allFit = nullptr;
    for (const Access& access : accessesOf(instruction, builder)) {
      bool isTraceable = Origins::isTraceable(access.pointer);
      Place place = isTraceable ? origins_.trace(access.pointer)
                                : origins_.search(access.pointer, access.start, access.bytes, builder);
      place.offset = builder.CreateAdd(place.offset, access.start);
      Value* fits = builder.CreateOr(
          builder.CreateIsNull(access.bytes),
          builder.CreateAnd(
              builder.CreateICmpULE(access.bytes, place.size),
              builder.CreateICmpULE(place.offset, builder.CreateSub(place.size, access.bytes))));
      if (fits == builder.getTrue()) continue;
      allFit = allFit ? builder.CreateAnd(allFit, fits) : fits;
      builder.SetInsertPoint(SplitBlockAndInsertIfThen(builder.CreateNot(fits), &instruction, false));
      record(place, access.bytes, builder);
      map_.sites.push_back(siteOf(instruction, access.action, isTraceable));
      builder.SetInsertPoint(&instruction);
    }
    if (allFit) performOnlyIf(allFit, instruction);
  }

  static Site siteOf(const Instruction& instruction, const char* action, bool knowsObject) {
    const DILocation* place = instruction.getDebugLoc();
    Site site{locationOf(place), {}, action, builtInOf(instruction), knowsObject};
    while (place && (place = place->getInlinedAt())) site.callers.push_back(locationOf(place));
    return site;
  }

  void record(const Place& place, Value* bytes, IRBuilder<>& builder) {
    unsigned sizes = kernel_.arg_size() - 1;
    Value* where = builder.CreateConstGEP1_64(builder.getInt64Ty(), kernel_.getArg(sizes),
                                              sizes + map_.sites.size() * sizeof(Record) / sizeof(uint64_t));
    builder.CreateCall(&recorder_, {where, place.object, place.offset, bytes, place.size})
        ->setCallingConv(recorder_.getCallingConv());
    if (!mayLeave_) return;
    // A search that has run off the end reads zeros for ever, and its fault would never be reported.
    Type* half = builder.getInt32Ty();
    Value* count =
        builder.CreateLoad(half, builder.CreateBitCast(where, globalPointer(half)), /*isVolatile=*/true);
    Instruction* end = SplitBlockAndInsertIfThen(builder.CreateICmpUGE(count, builder.getInt32(mostCounted)),
                                                 &*builder.GetInsertPoint(), /*Unreachable=*/true);
    ReplaceInstWithInst(end, ReturnInst::Create(kernel_.getContext()));
  }

  /// Otherwise its result is zero.
  static void performOnlyIf(Value* condition, Instruction& instruction) {
    IRBuilder<> builder(&instruction);
    // All work-items must still reach this call, and the kernel needs its event.
    if (Use* length = lengthOfGroupCopy(instruction))
      return length->set(
          builder.CreateSelect(condition, *length, Constant::getNullValue(length->get()->getType())));
    BasicBlock* before = instruction.getParent();
    Instruction* jump = SplitBlockAndInsertIfThen(condition, &instruction, false);
    if (!instruction.use_empty()) {
      builder.SetInsertPoint(&instruction);
      PHINode* result = builder.CreatePHI(instruction.getType(), 2);
      instruction.replaceAllUsesWith(result);
      result->addIncoming(Constant::getNullValue(instruction.getType()), before);
      result->addIncoming(&instruction, jump->getParent());
    }
    instruction.moveBefore(*jump->getParent(), jump->getIterator());
  }

  Function& kernel_;
  Function& recorder_;
  KernelMap& map_;
  bool mayLeave_;
  Origins origins_;
};

}  // namespace

void addChecks(Module& module, bundle::Artifact& artifact) {
  flattenKernels(module);
  Function* recorder = defineRecorder(module);
  Map map;
  for (bundle::Kernel& kernel : artifact.reflection.kernels) {
    Function& function = withLogArgument(*module.getFunction(kernel.name));
    KernelChecker(function, kernel, *recorder, map[kernel.name]).checkAll();
    kernel.arguments.push_back({logName, "ulong*", "ulong*", bundle::ArgumentKind::Pointer, sizeof(uint64_t),
                                bundle::AddressSpace::Global, bundle::Access::ReadWrite});
  }
  if (recorder->use_empty()) recorder->eraseFromParent();
  StripDebugInfo(module);
  attachMap(map, artifact);
}

}  // namespace oclc::bounds
