#include <llvm/IR/IRBuilder.h>

#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

namespace {

PHINode* mergeElement(PHINode& array, unsigned index) {
  PHINode* element =
      IRBuilder<>(&array).CreatePHI(array.getType()->getArrayElementType(), array.getNumIncomingValues());
  // Two edges from one block must bring the same value.
  SmallDenseMap<BasicBlock*, Value*> values;
  for (BasicBlock* from : array.blocks()) {
    Value*& value = values[from];
    if (!value)
      value =
          IRBuilder<>(from->getTerminator()).CreateExtractValue(array.getIncomingValueForBlock(from), index);
    element->addIncoming(value, from);
  }
  return element;
}

void split(PHINode& array) {
  SmallVector<PHINode*> elements;
  for (unsigned index = 0; index < array.getType()->getArrayNumElements(); ++index)
    elements.push_back(mergeElement(array, index));

  IRBuilder<> builder(&*array.getParent()->getFirstInsertionPt());
  Value* whole = UndefValue::get(array.getType());
  for (unsigned index = 0; index < elements.size(); ++index)
    whole = builder.CreateInsertValue(whole, elements[index], index);
  array.replaceAllUsesWith(whole);
  array.eraseFromParent();

  for (PHINode* element : elements)
    if (element->getType()->isArrayTy()) split(*element);
}

}  // namespace

void splitArrayPhis(Function& function) {
  SmallVector<PHINode*> arrays;
  for (BasicBlock& block : function)
    for (PHINode& merge : block.phis())
      if (merge.getType()->isArrayTy()) arrays.push_back(&merge);
  for (PHINode* array : arrays) split(*array);
}

}  // namespace oclc::targets::spirv
