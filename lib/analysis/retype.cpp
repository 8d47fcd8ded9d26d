#include "analysis/retype.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/Constants.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

#include "analysis/llvm_version.hpp"

namespace oclc::analysis {
namespace {

using namespace llvm;

class Retyper final : ValueMapTypeRemapper, ValueMaterializer {
 public:
  Retyper(Module& module, const Retyping& retyping) : module_(module), retyping_(retyping) {}

  bool run() {
    std::vector<GlobalObject*> replaced;
    for (GlobalObject& symbol : module_.global_objects())
      if (changes(symbol.getType()) || changes(symbol.getValueType()) || passesChangedType(symbol))
        replaced.push_back(&symbol);
    for (GlobalObject* symbol : replaced) {
      GlobalObject* successor =
          isa<Function>(symbol) ? replace(*cast<Function>(symbol)) : replace(*cast<GlobalVariable>(symbol));
      successor->takeName(symbol);
      successor->copyMetadata(symbol, 0);
      values_[symbol] = successor;
    }

    ValueMapper mapper(values_, RF_IgnoreMissingLocals | RF_NoModuleLevelChanges, this, this);
    for (GlobalVariable& variable : module_.globals())
      if (variable.hasInitializer()) variable.setInitializer(mapper.mapConstant(*variable.getInitializer()));
    for (Function& function : module_)
      for (BasicBlock& block : function)
        for (Instruction& instruction : block) mapper.remapInstruction(instruction);

    for (GlobalObject* symbol : replaced) symbol->removeDeadConstantUsers();
    for (GlobalObject* symbol : replaced) symbol->eraseFromParent();
    return all_of(types_, [&](const auto& pair) { return keepsLayout(pair.first, pair.second); });
  }

 private:
  bool changes(Type* type) const {
    SmallSetVector<Type*, 8> parts;
    parts.insert(type);
    for (size_t i = 0; i < parts.size(); ++i) {
      Type* part = parts[i];
      if (retyping_.type(part)) return true;
      if (part->isPointerTy() &&
          retyping_.addressSpace(part->getPointerAddressSpace()) != part->getPointerAddressSpace())
        return true;
      parts.insert(part->subtype_begin(), part->subtype_end());
    }
    return false;
  }

  /// An opaque pointer leaves the type of what is passed in memory to an attribute.
  bool passesChangedType(const GlobalObject& symbol) const {
    const auto* function = dyn_cast<Function>(&symbol);
    return function && any_of(function->args(), [&](const Argument& argument) {
             Type* type = argument.getPointeeInMemoryValueType();
             return type && changes(type);
           });
  }

  Type* remapType(Type* type) override {
    if (Type* known = types_.lookup(type)) return known;
    Type* result = changes(type) ? rebuild(type) : type;
    return types_[type] = result;
  }

  Type* rebuild(Type* type) {
    if (Type* replacement = retyping_.type(type)) return remapType(replacement);
    // A named struct exists before its members, which may point to it.
    auto* structure = dyn_cast<StructType>(type);
    StructType* named = structure && !structure->isLiteral()
                            ? StructType::create(type->getContext(), structure->getName())
                            : nullptr;
    if (named) types_[type] = named;

    SmallVector<Type*> parts;
    for (Type* part : type->subtypes()) parts.push_back(remapType(part));
    if (named) named->setBody(parts, structure->isPacked());
    if (structure) return named ? named : StructType::get(type->getContext(), parts, structure->isPacked());
    if (type->isArrayTy()) return ArrayType::get(parts[0], type->getArrayNumElements());
    if (auto* vector = dyn_cast<VectorType>(type)) return VectorType::get(parts[0], vector);
    if (type->isFunctionTy())
      return FunctionType::get(parts[0], ArrayRef<Type*>(parts).drop_front(), type->isFunctionVarArg());
    unsigned space = retyping_.addressSpace(type->getPointerAddressSpace());
    return parts.empty() ? PointerType::get(type->getContext(), space) : pointerTo(parts[0], space);
  }

  Value* materialize(Value* value) override {
    auto* constant = dyn_cast<Constant>(value);
    if (!constant || isa<UndefValue>(constant) || !retyping_.type(constant->getType())) return nullptr;
    Constant* replacement = retyping_.constant(constant);
    if (!replacement) return nullptr;
    ValueToValueMapTy none;
    return ValueMapper(none, RF_None, this, this).mapConstant(*replacement);
  }

  GlobalObject* replace(GlobalVariable& old) {
    auto* variable =
        new GlobalVariable(module_, remapType(old.getValueType()), old.isConstant(), old.getLinkage(),
                           old.hasInitializer() ? old.getInitializer() : nullptr, "", &old,
                           old.getThreadLocalMode(), retyping_.addressSpace(old.getAddressSpace()));
    variable->copyAttributesFrom(&old);
    old.setInitializer(nullptr);
    return variable;
  }

  GlobalObject* replace(Function& old) {
    Function* function = Function::Create(cast<FunctionType>(remapType(old.getFunctionType())),
                                          old.getLinkage(), old.getAddressSpace());
    module_.getFunctionList().insert(old.getIterator(), function);
    function->copyAttributesFrom(&old);
    for (auto [from, to] : zip(old.args(), function->args())) {
      to.takeName(&from);
      values_[&from] = &to;
      for (auto kind : {Attribute::ByVal, Attribute::ByRef, Attribute::StructRet})
        if (from.hasAttribute(kind))
          function->setAttributes(function->getAttributes().replaceAttributeTypeAtIndex(
              module_.getContext(), AttributeList::FirstArgIndex + from.getArgNo(), kind,
              remapType(from.getAttribute(kind).getValueAsType())));
    }
    for (BasicBlock& block : make_early_inc_range(old)) {
      block.removeFromParent();
      block.insertInto(function);
    }
    return function;
  }

  bool keepsLayout(Type* from, Type* to) const {
    auto* before = dyn_cast<StructType>(from);
    if (!before || from == to || !before->isSized()) return true;
    const DataLayout& layout = module_.getDataLayout();
    return layout.getTypeAllocSize(from) == layout.getTypeAllocSize(to) &&
           layout.getStructLayout(before)->getMemberOffsets() ==
               layout.getStructLayout(cast<StructType>(to))->getMemberOffsets();
  }

  Module& module_;
  const Retyping& retyping_;
  DenseMap<Type*, Type*> types_;
  ValueToValueMapTy values_;
};

}  // namespace

bool retype(Module& module, const Retyping& retyping) { return Retyper(module, retyping).run(); }

}  // namespace oclc::analysis
