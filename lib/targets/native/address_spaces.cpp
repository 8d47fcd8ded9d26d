#include "targets/native/address_spaces.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace oclc::targets::native {
namespace {

unsigned mapped(const SpaceMap& map, unsigned space) { return space < map.size() ? map[space] : space; }

class Mover final : public llvm::ValueMapTypeRemapper, public llvm::ValueMaterializer {
 public:
  Mover(llvm::Module& module, const SpaceMap& pointers) : module_(module), pointers_(pointers) {}

  llvm::Type* remapType(llvm::Type* type) override {
    if (llvm::Type* known = types_.lookup(type)) return known;
    llvm::Type* result = rebuilt(type);
    return types_[type] = result;
  }

  /// A cast between two spaces that have become one is no valid constant.
  llvm::Value* materialize(llvm::Value* value) override {
    auto* cast = llvm::dyn_cast<llvm::ConstantExpr>(value);
    if (!cast || cast->getOpcode() != llvm::Instruction::AddrSpaceCast) return nullptr;
    return llvm::ConstantExpr::getPointerCast(mapConstant(*cast->getOperand(0)), remapType(cast->getType()));
  }

  llvm::Constant* mapConstant(llvm::Constant& constant) {
    return llvm::MapValue(&constant, values_, flags, this, this);
  }
  void mapBody(llvm::Function& function) {
    for (llvm::Instruction& instruction : llvm::instructions(function))
      llvm::RemapInstruction(&instruction, values_, flags, this, this);
  }

  llvm::GlobalVariable* replace(llvm::GlobalVariable& old, unsigned space) {
    auto* variable =
        new llvm::GlobalVariable(module_, remapType(old.getValueType()), old.isConstant(), old.getLinkage(),
                                 nullptr, "", nullptr, old.getThreadLocalMode(), space);
    variable->copyAttributesFrom(&old);
    variable->copyMetadata(&old, 0);
    variable->takeName(&old);
    values_[&old] = llvm::ConstantExpr::getPointerCast(variable, remapType(old.getType()));
    return variable;
  }

  /// The new function takes the old one's body.
  llvm::Function* replace(llvm::Function& old) {
    auto* function = llvm::Function::Create(llvm::cast<llvm::FunctionType>(remapType(old.getFunctionType())),
                                            old.getLinkage(), "", module_);
    function->copyAttributesFrom(&old);
    function->copyMetadata(&old, 0);
    // Only setName() makes a function an intrinsic.
    std::string name = old.getName().str();
    old.setName("");
    function->setName(name);
    values_[&old] = function;
    for (llvm::Argument& argument : old.args()) values_[&argument] = function->getArg(argument.getArgNo());
    for (llvm::BasicBlock& block : llvm::make_early_inc_range(old)) {
      block.removeFromParent();
      block.insertInto(function);
    }
    return function;
  }

 private:
  static constexpr auto flags =
      llvm::RemapFlags(unsigned(llvm::RF_IgnoreMissingLocals) | unsigned(llvm::RF_ReuseAndMutateDistinctMDs));

  llvm::Type* rebuilt(llvm::Type* type) {
    if (type->isPointerTy())
      return llvm::PointerType::get(type->getContext(), mapped(pointers_, type->getPointerAddressSpace()));
    llvm::SmallVector<llvm::Type*> parts;
    for (llvm::Type* part : type->subtypes()) parts.push_back(remapType(part));
    if (llvm::ArrayRef<llvm::Type*>(parts) == type->subtypes()) return type;
    if (type->isArrayTy()) return llvm::ArrayType::get(parts.front(), type->getArrayNumElements());
    if (auto* vector = llvm::dyn_cast<llvm::VectorType>(type))
      return llvm::VectorType::get(parts.front(), vector);
    if (auto* structure = llvm::dyn_cast<llvm::StructType>(type))
      return llvm::StructType::get(type->getContext(), parts, structure->isPacked());
    return llvm::FunctionType::get(parts.front(), llvm::ArrayRef<llvm::Type*>(parts).drop_front(),
                                   type->isFunctionVarArg());
  }

  llvm::Module& module_;
  const SpaceMap& pointers_;
  llvm::DenseMap<llvm::Type*, llvm::Type*> types_;
  llvm::ValueToValueMapTy values_;
};

void removeEmptyCasts(llvm::Function& function) {
  for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function)))
    if (llvm::isa<llvm::AddrSpaceCastInst>(instruction) &&
        instruction.getType() == instruction.getOperand(0)->getType()) {
      instruction.replaceAllUsesWith(instruction.getOperand(0));
      instruction.eraseFromParent();
    }
}

/// An intrinsic's name spells its types.
void renameIntrinsics(llvm::Module& module) {
  for (llvm::Function& function : llvm::make_early_inc_range(module))
    if (auto renamed = llvm::Intrinsic::remangleIntrinsicFunction(&function)) {
      function.replaceAllUsesWith(*renamed);
      function.eraseFromParent();
    }
}

}  // namespace

void moveAddressSpaces(llvm::Module& module, const SpaceMap& variables, const SpaceMap& pointers) {
  Mover mover(module, pointers);
  auto oldVariables = llvm::to_vector(llvm::make_pointer_range(module.globals()));
  auto oldFunctions = llvm::to_vector(llvm::make_pointer_range(module));
  std::vector<llvm::GlobalVariable*> newVariables;
  std::vector<llvm::Function*> newFunctions;
  for (llvm::GlobalVariable* old : oldVariables)
    newVariables.push_back(mover.replace(*old, mapped(variables, old->getAddressSpace())));
  for (llvm::Function* old : oldFunctions) newFunctions.push_back(mover.replace(*old));

  for (auto [old, variable] : llvm::zip(oldVariables, newVariables))
    if (old->hasInitializer()) variable->setInitializer(mover.mapConstant(*old->getInitializer()));
  for (llvm::Function* function : newFunctions) mover.mapBody(*function);
  for (llvm::Function* function : newFunctions) removeEmptyCasts(*function);

  for (llvm::GlobalVariable* old : oldVariables) old->setInitializer(nullptr);
  auto erase = [](llvm::GlobalValue* old) {
    old->removeDeadConstantUsers();
    old->eraseFromParent();
  };
  llvm::for_each(oldVariables, erase);
  llvm::for_each(oldFunctions, erase);
  renameIntrinsics(module);
}

}  // namespace oclc::targets::native
