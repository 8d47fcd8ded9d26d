#include <llvm/BinaryFormat/Dwarf.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include "analysis/llvm_version.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// Without typedefs and qualifiers, and an enum as its integer.
DIType* underlying(DIType* type) {
  while (type) {
    if (auto* derived = dyn_cast<DIDerivedType>(type);
        derived && derived->getTag() != dwarf::DW_TAG_pointer_type && !derived->getSizeInBits())
      type = derived->getBaseType();
    else if (type->getTag() == dwarf::DW_TAG_enumeration_type)
      type = cast<DICompositeType>(type)->getBaseType();
    else
      break;
  }
  return type;
}

DIType* scalar(DIType* type) {
  type = underlying(type);
  return type && type->getTag() == dwarf::DW_TAG_base_type ? type : nullptr;
}

/// Null for a type that cannot be described.
DIType* plainType(DIType* type, DIBuilder& builder) {
  type = underlying(type);
  if (!type || scalar(type)) return type;
  if (auto* vector = dyn_cast<DICompositeType>(type); vector && vector->isVector()) {
    auto lanes = cast<DISubrange>(vector->getElements()[0])->getCount().dyn_cast<ConstantInt*>();
    DIType* element = scalar(vector->getBaseType());
    if (!element || !lanes || lanes->getZExtValue() > 4) return nullptr;
    return builder.createVectorType(vector->getSizeInBits(), 0, element, vector->getElements());
  }
  // Images and samplers are pointers too, but into no address space.
  auto* pointer = dyn_cast<DIDerivedType>(type);
  if (type->getTag() != dwarf::DW_TAG_pointer_type || !pointer->getDWARFAddressSpace()) return nullptr;
  DIType* pointee = scalar(pointer->getBaseType());
  return builder.createPointerType(
      pointee ? pointee : builder.createBasicType("unsigned char", 8, dwarf::DW_ATE_unsigned_char),
      pointer->getSizeInBits(), 0, pointer->getDWARFAddressSpace());
}

}  // namespace

void simplifyDebugInfo(Module& module) {
  analysis::useDebugIntrinsics(module);
  std::vector<std::pair<AllocaInst*, DILocalVariable*>> variables;
  for (Function& function : module)
    for (Instruction& instruction : instructions(function))
      if (auto* declaration = dyn_cast<DbgDeclareInst>(&instruction))
        if (auto* storage = dyn_cast_or_null<AllocaInst>(declaration->getAddress()))
          variables.emplace_back(storage, declaration->getVariable());
  stripNonLineTableDebugInfo(module);

  DIBuilder builder(module);
  for (auto [storage, variable] : variables) {
    DISubprogram* scope = storage->getFunction()->getSubprogram();
    DIType* type = plainType(variable->getType(), builder);
    if (!scope || !type) continue;
    DILocalVariable* plain =
        variable->isParameter()
            ? builder.createParameterVariable(scope, variable->getName(), variable->getArg(),
                                              variable->getFile(), variable->getLine(), type)
            : builder.createAutoVariable(scope, variable->getName(), variable->getFile(), variable->getLine(),
                                         type);
    Instruction* afterVariables = storage;
    while (isa<AllocaInst, DbgDeclareInst>(afterVariables)) afterVariables = afterVariables->getNextNode();
    LLVMContext& context = module.getContext();
    auto wrapped = [&](Metadata* operand) { return MetadataAsValue::get(context, operand); };
    CallInst* declaration = CallInst::Create(
        analysis::declareIntrinsic(module, Intrinsic::dbg_declare),
        {wrapped(ValueAsMetadata::get(storage)), wrapped(plain), wrapped(builder.createExpression())});
    IRBuilder<>(afterVariables)
        .Insert(declaration)
        ->setDebugLoc(DILocation::get(context, variable->getLine(), 0, scope));
  }
}

}  // namespace oclc::targets::spirv
