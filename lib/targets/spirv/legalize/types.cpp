#include "targets/spirv/legalize/types.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InstIterator.h>

#include "analysis/retype.hpp"
#include "analysis/unit.hpp"
#include "base/assert.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

constexpr StringLiteral repackPrefix = "oclc.repack.";

std::string mangled(Type* type, bool isSigned) {
  if (auto* vector = dyn_cast<FixedVectorType>(type))
    return "Dv" + std::to_string(vector->getNumElements()) + "_" +
           mangled(vector->getElementType(), isSigned);
  if (type->isFloatingPointTy()) return type->isHalfTy() ? "Dh" : type->isFloatTy() ? "f" : "d";
  OCLC_ASSERT(type->isIntegerTy() && !type->isIntegerTy(1) && !isOddInteger(type));
  return std::string(1, (isSigned ? "csil" : "htjm")[Log2_32(type->getIntegerBitWidth() / 8)]);
}

Constant* contained(Constant* constant) {
  Type* container = containerOf(constant->getType());
  SmallVector<Constant*> parts;
  if (auto* integer = dyn_cast<ConstantInt>(constant)) {
    if (container->isIntegerTy()) return ConstantInt::get(container, integer->getZExtValue());
    for (unsigned i = 0; i < integer->getValue().getNumWords(); ++i)
      parts.push_back(
          ConstantInt::get(container->getArrayElementType(), integer->getValue().getRawData()[i]));
  } else if (auto* vector = dyn_cast<FixedVectorType>(constant->getType());
             vector && !isa<ConstantExpr>(constant)) {
    for (unsigned i = 0; i < PowerOf2Ceil(vector->getNumElements()); ++i)
      parts.push_back(i < vector->getNumElements() ? constant->getAggregateElement(i)
                                                   : Constant::getNullValue(vector->getElementType()));
  } else {
    return nullptr;
  }
  return container->isVectorTy() ? ConstantVector::get(parts)
                                 : ConstantArray::get(cast<ArrayType>(container), parts);
}

/// Bits cannot be taken from booleans by a cast.
bool castsBooleans(const Function& function) {
  return any_of(instructions(function), [](const Instruction& cast) {
    return isa<BitCastInst>(cast) &&
           (cast.getType()->isIntOrIntVectorTy(1) || cast.getOperand(0)->getType()->isIntOrIntVectorTy(1));
  });
}

void removeRepacking(Module& module) {
  for (Function& function : make_early_inc_range(module)) {
    if (function.getName().take_front(repackPrefix.size()) != repackPrefix) continue;
    for (User* user : make_early_inc_range(function.users())) {
      OCLC_ASSERT(user->getType() == user->getOperand(0)->getType());
      user->replaceAllUsesWith(user->getOperand(0));
      cast<Instruction>(user)->eraseFromParent();
    }
    function.eraseFromParent();
  }
}

/// An aggregate cannot be marked as extended, as the integer that it replaces may have been.
void removeExtensionAttributes(Module& module) {
  auto cleaned = [&](AttributeList attributes, FunctionType* type) {
    for (unsigned i = 0; i < type->getNumContainedTypes(); ++i)
      if (type->getContainedType(i)->isArrayTy())
        attributes = attributes.removeAttributesAtIndex(module.getContext(), i);
    return attributes;
  };
  for (Function& function : module) {
    function.setAttributes(cleaned(function.getAttributes(), function.getFunctionType()));
    for (Instruction& instruction : instructions(function))
      if (auto* call = dyn_cast<CallBase>(&instruction))
        call->setAttributes(cleaned(call->getAttributes(), call->getFunctionType()));
  }
}

}  // namespace

bool usesType(const Module& module, bool (*matches)(const Type*)) {
  SmallSetVector<Type*, 32> types;
  for (const GlobalObject& symbol : module.global_objects()) types.insert(symbol.getValueType());
  for (const Function& function : module)
    for (const Argument& argument : function.args())
      if (Type* type = argument.getPointeeInMemoryValueType()) types.insert(type);
  for (const Function& function : module)
    for (const Instruction& instruction : instructions(function)) {
      types.insert(instruction.getType());
      for (const Value* operand : instruction.operand_values())
        if (isa<Constant>(operand)) types.insert(operand->getType());
      if (const auto* variable = dyn_cast<AllocaInst>(&instruction))
        types.insert(variable->getAllocatedType());
      if (const auto* access = dyn_cast<GetElementPtrInst>(&instruction))
        types.insert(access->getSourceElementType());
    }
  for (size_t i = 0; i < types.size(); ++i) types.insert(types[i]->subtype_begin(), types[i]->subtype_end());
  return any_of(types, matches);
}

bool isOddInteger(const Type* type) {
  return type->isIntegerTy() && !is_contained({1U, 8U, 16U, 32U, 64U}, type->getIntegerBitWidth());
}

bool isOddVector(const Type* type) {
  const auto* vector = dyn_cast<FixedVectorType>(type);
  return vector && (!is_contained({2U, 3U, 4U, 8U, 16U}, vector->getNumElements()) ||
                    isOddInteger(vector->getElementType()));
}

Type* containerOf(Type* type) {
  if (isOddInteger(type)) {
    unsigned width = type->getIntegerBitWidth();
    if (width < 64) return Type::getIntNTy(type->getContext(), std::max<uint64_t>(PowerOf2Ceil(width), 8));
    return ArrayType::get(Type::getInt64Ty(type->getContext()), divideCeil(width, 64));
  }
  if (!isOddVector(type)) return nullptr;
  unsigned lanes = PowerOf2Ceil(cast<FixedVectorType>(type)->getNumElements());
  Type* wider = FixedVectorType::get(type->getScalarType(), lanes);
  return isOddVector(wider) ? ArrayType::get(type->getScalarType(), lanes) : wider;
}

Value* repack(Builder& builder, Value* value, Type* type) {
  std::string name = repackPrefix.str();
  raw_string_ostream(name) << *value->getType() << " to " << *type;
  return builder.CreateCall(
      builder.GetInsertBlock()->getModule()->getOrInsertFunction(name, type, value->getType()), value);
}

unsigned laneCount(const Type* type) {
  return type->isVectorTy() ? cast<FixedVectorType>(type)->getNumElements() : 1;
}

std::string mangledName(StringRef name) { return "_Z" + std::to_string(name.size()) + name.str(); }

StringRef mangledParameters(const Function& builtIn) {
  return builtIn.getName().drop_front(mangledName(analysis::sourceName(builtIn)).size());
}

void replaceCall(CallInst& call, Value* replacement) {
  call.replaceAllUsesWith(replacement);
  call.eraseFromParent();
}

void replaceMatchingCalls(Module& module, const Regex& pattern,
                          function_ref<Value*(Builder&, CallInst&, ArrayRef<StringRef>)> replacement) {
  for (Function& function : module) {
    SmallVector<StringRef> groups;
    if (!function.isDeclaration() || analysis::isUserDefined(function)) continue;
    if (!pattern.match(function.getName(), &groups)) continue;
    for (User* user : make_early_inc_range(function.users())) {
      auto* call = dyn_cast<CallInst>(user);
      if (!call || call->getCalledFunction() != &function) continue;
      Builder builder(call);
      if (Value* value = replacement(builder, *call, groups)) replaceCall(*call, value);
    }
  }
}

Value* callFunction(Builder& builder, StringRef symbol, Type* result, ArrayRef<Value*> arguments) {
  SmallVector<Type*> parameters;
  for (Value* argument : arguments) parameters.push_back(argument->getType());
  FunctionCallee callee = builder.GetInsertBlock()->getModule()->getOrInsertFunction(
      symbol, FunctionType::get(result, parameters, false));
  cast<Function>(callee.getCallee())->setCallingConv(CallingConv::SPIR_FUNC);
  CallInst* call = builder.CreateCall(callee, arguments);
  call->setCallingConv(CallingConv::SPIR_FUNC);
  return call;
}

Value* callBuiltIn(Builder& builder, StringRef name, ArrayRef<Value*> arguments, bool isSigned) {
  OCLC_ASSERT(!arguments.empty());
  Type* type = arguments.front()->getType();
  if (isOddVector(type)) {
    Value* result = UndefValue::get(type);
    for (unsigned lane = 0; lane < cast<FixedVectorType>(type)->getNumElements(); ++lane) {
      SmallVector<Value*> scalars;
      for (Value* argument : arguments) scalars.push_back(builder.CreateExtractElement(argument, lane));
      result = builder.CreateInsertElement(result, callBuiltIn(builder, name, scalars, isSigned), lane);
    }
    return result;
  }
  std::string symbol = mangledName(name);
  for (const auto& argument : enumerate(arguments)) {
    Type* own = argument.value()->getType();
    bool repeatsVector = argument.index() > 0 && type->isVectorTy() && own == type;
    symbol += repeatsVector ? "S_" : mangled(own, isSigned || own != type);
  }
  return callFunction(builder, symbol, type, arguments);
}

void legalizeTypes(Module& module, Diagnostics& diagnostics) {
  auto isOdd = [](const Type* type) { return isOddInteger(type) || isOddVector(type); };
  if (!usesType(module, isOdd) && none_of(module, castsBooleans)) return;
  for (Function& function : module) scalarizeOddVectors(function);
  for (Function& function : module) expandOddIntegers(function);
  if (!analysis::retype(module, {containerOf, contained}))
    diagnostics.error("unsupported", {module.getSourceFileName()},
                      "SPIR-V cannot lay out a struct that has a vector of more than 16 lanes as a member");
  removeRepacking(module);
  removeExtensionAttributes(module);
}

}  // namespace oclc::targets::spirv
