#include "targets/nvidia/initializers.hpp"

#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

class Flattener {
 public:
  explicit Flattener(const Module& module) : layout_(module.getDataLayout()), context_(module.getContext()) {}

  Constant* run(Constant& value) {
    add(*ConstantFoldConstant(&value, layout_), 0);
    padTo(layout_.getTypeAllocSize(value.getType()));
    endBytes();
    return parts_.size() == 1 ? parts_.front() : ConstantStruct::getAnon(context_, parts_, /*Packed=*/true);
  }

 private:
  void add(Constant& value, uint64_t offset) {
    Type* type = value.getType();
    if (value.isNullValue() || isa<UndefValue>(value)) return;
    if (auto* structure = dyn_cast<StructType>(type)) {
      for (unsigned i = 0; i < structure->getNumElements(); ++i)
        add(*value.getAggregateElement(i), offset + layout_.getStructLayout(structure)->getElementOffset(i));
    } else if (type->isArrayTy() || type->isVectorTy()) {
      for (unsigned i = 0; Constant* element = value.getAggregateElement(i); ++i)
        add(*element, offset + i * layout_.getTypeAllocSize(element->getType()));
    } else if (padTo(offset); isa<ConstantInt, ConstantFP>(value)) {
      APInt bits = isa<ConstantInt>(value) ? value.getUniqueInteger()
                                           : cast<ConstantFP>(value).getValueAPF().bitcastToAPInt();
      for (unsigned at = 0; at < bits.getBitWidth(); at += 8) bytes_.push_back(bits.lshr(at).getRawData()[0]);
    } else {
      endBytes();
      parts_.push_back(&value);
      ended_ += layout_.getTypeAllocSize(type);
    }
  }

  void padTo(uint64_t offset) { bytes_.resize(offset - ended_); }

  void endBytes() {
    if (!bytes_.empty()) parts_.push_back(ConstantDataArray::get(context_, bytes_));
    ended_ += bytes_.size();
    bytes_.clear();
  }

  const DataLayout& layout_;
  LLVMContext& context_;
  std::vector<Constant*> parts_;
  uint64_t ended_ = 0;  ///< The size of the parts.
  std::vector<uint8_t> bytes_;
};

}  // namespace

void flattenInitializers(Module& module) {
  for (GlobalVariable& old : make_early_inc_range(module.globals())) {
    Constant* value = old.hasInitializer() && !old.hasAppendingLinkage() ? old.getInitializer() : nullptr;
    if (!value || value->isNullValue() || isa<UndefValue, ConstantDataArray>(value) ||
        value->getType()->isPointerTy())
      continue;
    Constant* flat = Flattener(module).run(*value);
    auto* variable = new GlobalVariable(module, flat->getType(), old.isConstant(), old.getLinkage(), flat, "",
                                        &old, old.getThreadLocalMode(), old.getAddressSpace());
    variable->copyAttributesFrom(&old);
    variable->copyMetadata(&old, 0);
    variable->setAlignment(module.getDataLayout().getPreferredAlign(&old));
    variable->takeName(&old);
    old.replaceAllUsesWith(variable);
    old.eraseFromParent();
  }
}

}  // namespace oclc::targets::nvidia
