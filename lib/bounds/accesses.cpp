#include "bounds/accesses.hpp"

#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Support/Regex.h>

#include "analysis/address_spaces.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"

namespace oclc::bounds {
namespace {

using namespace llvm;
using Accesses = SmallVector<Access, 2>;

constexpr const char* reads = "reads";
constexpr const char* writes = "writes";
constexpr const char* updates = "updates";
constexpr unsigned lengthArgument = 2;

unsigned lanesOf(const Type* type) {
  const auto* vector = dyn_cast<FixedVectorType>(type);
  return vector ? vector->getNumElements() : 1;
}

bool isGroupCopy(StringRef name) {
  return name == "async_work_group_copy" || name == "async_work_group_strided_copy";
}

/// A pointer may have no type, so this reads the first parameter's from the mangled name: "PU3AS3Dv4_f".
uint64_t elementBytesOfCopy(const Function& copy) {
  static const Regex firstParameter("_copyPU[0-9]+(AS[0-9]|CL(global|local))(Dv([0-9]+)_)?(Dh|[a-z])");
  SmallVector<StringRef> parts;
  unsigned lanes = 1;
  if (!firstParameter.match(copy.getName(), &parts)) return 1;
  parts[4].getAsInteger(10, lanes);
  StringRef scalar = parts[5];
  unsigned width = scalar == "Dh"                      ? 2
                   : StringRef("ach").contains(scalar) ? 1
                   : StringRef("st").contains(scalar)  ? 2
                   : StringRef("ijf").contains(scalar) ? 4
                                                       : 8;
  return PowerOf2Ceil(lanes) * width;
}

class Finder {
 public:
  Finder(Instruction& instruction, IRBuilder<>& builder)
      : instruction_(instruction), builder_(builder), layout_(instruction.getModule()->getDataLayout()) {}

  Accesses find() {
    if (auto* load = dyn_cast<LoadInst>(&instruction_)) return {of(load->getPointerOperand(), load, reads)};
    if (auto* store = dyn_cast<StoreInst>(&instruction_))
      return {of(store->getPointerOperand(), store->getValueOperand(), writes)};
    if (auto* update = dyn_cast<AtomicRMWInst>(&instruction_))
      return {of(update->getPointerOperand(), update, updates)};
    if (auto* exchange = dyn_cast<AtomicCmpXchgInst>(&instruction_))
      return {of(exchange->getPointerOperand(), exchange->getNewValOperand(), updates)};
    if (auto* block = dyn_cast<MemIntrinsic>(&instruction_)) return ofBlock(*block);
    auto* call = dyn_cast<CallInst>(&instruction_);
    if (!call) return {};

    const std::string name = builtInOf(*call);
    if (bundle::startsWith(name, "vload") || bundle::startsWith(name, "vstore"))
      return {ofVector(*call, name)};
    if (bundle::startsWith(name, "atom") && name != "atomic_work_item_fence") return ofAtomic(*call, name);
    if (isGroupCopy(name)) return ofGroupCopy(*call);
    if (bundle::startsWith(name, "intel_sub_group_block_") &&
        !call->getCalledFunction()->getName().contains("ocl_image"))
      return {ofSubGroupBlock(*call)};
    Value* last = call->arg_empty() ? nullptr : call->getArgOperand(call->arg_size() - 1);
    if (name == "fract" || name == "modf" || name == "sincos") return {of(last, call, writes)};
    if (name == "frexp" || name == "lgamma_r" || name == "remquo")
      return {at(last, uint64_t{4} * lanesOf(call->getType()), writes)};
    return {};
  }

 private:
  Value* wide(Value* number) { return builder_.CreateZExtOrTrunc(number, builder_.getInt64Ty()); }
  Value* times(Value* number, uint64_t factor) {
    return builder_.CreateMul(number, builder_.getInt64(factor));
  }

  Access at(Value* pointer, uint64_t bytes, const char* action) {
    return {pointer, builder_.getInt64(0), builder_.getInt64(bytes), action};
  }

  Access of(Value* pointer, const Value* data, const char* action) {
    return at(pointer, layout_.getTypeStoreSize(data->getType()), action);
  }

  Accesses ofBlock(MemIntrinsic& block) {
    Value* bytes = wide(block.getLength());
    Accesses accesses{{block.getRawDest(), builder_.getInt64(0), bytes, writes}};
    if (auto* transfer = dyn_cast<MemTransferInst>(&block))
      accesses.push_back({transfer->getRawSource(), builder_.getInt64(0), bytes, reads});
    return accesses;
  }

  /// vloadn(index, pointer) and vstoren(data, index, pointer), also for halves.
  Access ofVector(CallInst& call, StringRef name) {
    bool stores = name.consume_front("vstore");
    name.consume_front("vload");
    Type* data = stores ? call.getArgOperand(0)->getType() : call.getType();
    uint64_t width = name.contains("_half") ? 2 : data->getScalarSizeInBits() / 8;
    uint64_t stride = bundle::startsWith(name, "a_half") ? PowerOf2Ceil(lanesOf(data)) : lanesOf(data);
    Access access = at(call.getArgOperand(stores ? 2 : 1), width * lanesOf(data), stores ? writes : reads);
    access.start = times(wide(call.getArgOperand(stores ? 1 : 0)), width * stride);
    return access;
  }

  Accesses ofAtomic(CallInst& call, StringRef name) {
    Value* object = call.getArgOperand(0);
    if (name.consume_front("atomic_flag")) return {at(object, 4, updates)};
    if (name.consume_front("atomic_compare_exchange"))
      return {of(object, call.getArgOperand(2), updates),
              of(call.getArgOperand(1), call.getArgOperand(2), updates)};
    if (call.getType()->isVoidTy()) return {of(object, call.getArgOperand(1), writes)};
    return {of(object, &call, name.consume_front("atomic_load") ? reads : updates)};
  }

  /// Each work-item of the sub-group has its own part.
  Access ofSubGroupBlock(CallInst& call) {
    bool stores = call.getType()->isVoidTy();
    FunctionCallee query =
        call.getModule()->getOrInsertFunction("_Z22get_max_sub_group_sizev", builder_.getInt32Ty());
    cast<Function>(query.getCallee())->setCallingConv(call.getCallingConv());
    CallInst* size = builder_.CreateCall(query);
    size->setCallingConv(call.getCallingConv());
    Type* data = stores ? call.getArgOperand(1)->getType() : call.getType();
    return {call.getArgOperand(0), builder_.getInt64(0),
            times(wide(size), lanesOf(data) * data->getScalarSizeInBits() / 8), stores ? writes : reads};
  }

  /// A stride is for the side that is global.
  Accesses ofGroupCopy(CallInst& call) {
    constexpr unsigned strideArgument = 3;
    bool isStrided = call.arg_size() > strideArgument + 1;
    Value* length = wide(call.getArgOperand(lengthArgument));
    Value* one = builder_.getInt64(1);
    // Far beyond any memory, and small enough that no product below wraps around to a length that fits.
    auto bounded = [&](Value* number, uint64_t most) {
      return builder_.CreateSelect(builder_.CreateICmpULT(number, builder_.getInt64(most)), number,
                                   builder_.getInt64(most));
    };
    Accesses accesses;
    for (unsigned side : {0, 1}) {
      Value* pointer = call.getArgOperand(side);
      Value* span = length;
      if (isStrided && pointer->getType()->getPointerAddressSpace() == analysis::globalSpace) {
        Value* steps = bounded(builder_.CreateSub(length, one), uint64_t{1} << 24);
        Value* stride = bounded(wide(call.getArgOperand(strideArgument)), uint64_t{1} << 39);
        span = builder_.CreateSelect(builder_.CreateIsNull(length), length,
                                     builder_.CreateAdd(builder_.CreateMul(steps, stride), one));
      }
      Value* bytes = times(bounded(span, uint64_t{1} << 56), elementBytesOfCopy(*call.getCalledFunction()));
      accesses.push_back({pointer, builder_.getInt64(0), bytes, side == 0 ? writes : reads});
    }
    return accesses;
  }

  Instruction& instruction_;
  IRBuilder<>& builder_;
  const DataLayout& layout_;
};

}  // namespace

Accesses accessesOf(Instruction& instruction, IRBuilder<>& builder) {
  return Finder(instruction, builder).find();
}

Use* lengthOfGroupCopy(Instruction& instruction) {
  return isGroupCopy(builtInOf(instruction)) ? &cast<CallInst>(instruction).getArgOperandUse(lengthArgument)
                                             : nullptr;
}

std::string builtInOf(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  const Function* callee = call ? call->getCalledFunction() : nullptr;
  return callee && !callee->isIntrinsic() ? analysis::sourceName(*callee) : "";
}

}  // namespace oclc::bounds
