#include <llvm/ADT/StringExtras.h>
#include <llvm/Analysis/VectorUtils.h>
#include <llvm/IR/IntrinsicInst.h>

#include "analysis/llvm_version.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/spirv/legalize/types.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// That of AVX's registers.
constexpr unsigned widestBits = 256;

/// Null where no parameter is too wide. Otherwise the widest.
Type* tooWideParameter(const Function& function) {
  Type* widest = nullptr;
  auto bitsOf = [](const Type* type) { return laneCount(type) * type->getScalarSizeInBits(); };
  for (Type* type : function.getFunctionType()->params())
    if (bitsOf(type) > (widest ? bitsOf(widest) : widestBits)) widest = type;
  return widest;
}

std::string replaceEach(StringRef text, const std::string& from, const std::string& to) {
  SmallVector<StringRef, 4> parts;
  text.split(parts, from);
  return join(parts, to);
}

/// The overload for vectors of `narrow` lanes. That of a store has the number in its name too.
std::string narrowSymbol(const Function& function, unsigned wide, unsigned narrow) {
  using std::to_string;
  std::string name = analysis::sourceName(function);
  if (function.getReturnType()->isVoidTy()) name = replaceEach(name, to_string(wide), to_string(narrow));
  return mangledName(name) + replaceEach(mangledParameters(function), "Dv" + to_string(wide) + "_",
                                         "Dv" + to_string(narrow) + "_");
}

/// The arguments of the call that computes one part of `call`. Pointers stay as they are.
SmallVector<Value*> argumentsOfPart(Builder& builder, CallInst& call, unsigned part, unsigned narrow) {
  SmallVector<Value*> arguments(call.args());
  for (Value*& argument : arguments)
    if (argument->getType()->isVectorTy())
      argument = builder.CreateShuffleVector(argument, createSequentialMask(part * narrow, narrow, 0));
  return arguments;
}

void storeInParts(CallInst& call, unsigned wide, unsigned narrow) {
  Builder builder(&call);
  for (unsigned part = 0; part < wide / narrow; ++part) {
    SmallVector<Value*> arguments = argumentsOfPart(builder, call, part, narrow);
    auto number = [&](unsigned value) { return ConstantInt::get(arguments[1]->getType(), value); };
    arguments[1] = builder.CreateAdd(builder.CreateMul(arguments[1], number(wide / narrow)), number(part));
    callFunction(builder, narrowSymbol(*call.getCalledFunction(), wide, narrow), call.getType(), arguments);
  }
  call.eraseFromParent();
}

Value* computeInParts(CallInst& call, unsigned wide, unsigned narrow) {
  Builder builder(&call);
  const Function& function = *call.getCalledFunction();
  Type* result = FixedVectorType::get(call.getType()->getScalarType(), narrow);
  SmallVector<Value*, 4> parts;
  for (unsigned part = 0; part < wide / narrow; ++part) {
    SmallVector<Value*> arguments = argumentsOfPart(builder, call, part, narrow);
    // A second result is of integers, as for frexp, or else like the first.
    if (Value*& last = arguments.back(); last->getType()->isPointerTy()) {
      Type* second = bundle::endsWith(function.getName(), "_i")
                         ? FixedVectorType::get(builder.getInt32Ty(), narrow)
                         : result;
      Type* pointer = analysis::pointerTo(second, last->getType()->getPointerAddressSpace());
      last = builder.CreateConstGEP1_32(second, builder.CreatePointerCast(last, pointer), part);
    }
    parts.push_back(function.isIntrinsic()
                        ? callBuiltIn(builder, "mad", arguments)
                        : callFunction(builder, narrowSymbol(function, wide, narrow), result, arguments));
  }
  return concatenateVectors(builder, parts);
}

/// Of shuffle and shuffle2, which take any lane to any other.
Value* shuffleLanes(CallInst& call) {
  Builder builder(&call);
  Value* mask = call.getArgOperand(call.arg_size() - 1);
  unsigned choices = laneCount(call.getArgOperand(0)->getType());
  Value* result = UndefValue::get(call.getType());
  for (unsigned lane = 0; lane < laneCount(call.getType()); ++lane) {
    Value* choice = builder.CreateZExtOrTrunc(builder.CreateExtractElement(mask, lane), builder.getInt32Ty());
    Value* place = builder.CreateAnd(choice, choices - 1);
    Value* chosen = builder.CreateExtractElement(call.getArgOperand(0), place);
    if (call.arg_size() == 3) {
      Value* isOfSecond = builder.CreateIsNotNull(builder.CreateAnd(choice, choices));
      Value* ofSecond = builder.CreateExtractElement(call.getArgOperand(1), place);
      chosen = builder.CreateSelect(isOfSecond, ofSecond, chosen);
    }
    result = builder.CreateInsertElement(result, chosen, lane);
  }
  return result;
}

/// Those of OpenCL C itself. Conversions become instructions, and no call.
bool isCoreBuiltIn(const Function& function, const std::string& name) {
  return function.isDeclaration() && !analysis::isUserDefined(function) &&
         bundle::startsWith(function.getName(), "_Z") && analysis::featureOfBuiltIn(function).empty() &&
         !bundle::startsWith(name, "convert_");
}

}  // namespace

void splitWideBuiltIns(Module& module) {
  for (Function& function : make_early_inc_range(module)) {
    Type* widest = tooWideParameter(function);
    if (!widest) continue;
    const std::string name = analysis::sourceName(function);
    if (!isCoreBuiltIn(function, name) && function.getIntrinsicID() != Intrinsic::fmuladd) continue;
    unsigned wide = laneCount(widest);
    unsigned narrow = widestBits / widest->getScalarSizeInBits();
    for (User* user : make_early_inc_range(function.users())) {
      auto& call = *cast<CallInst>(user);
      if (bundle::startsWith(name, "shuffle"))
        replaceCall(call, shuffleLanes(call));
      else if (bundle::startsWith(name, "vstore"))
        storeInParts(call, wide, narrow);
      else if (laneCount(call.getType()) == wide)
        replaceCall(call, computeInParts(call, wide, narrow));
    }
    if (function.use_empty()) function.eraseFromParent();
  }
}

}  // namespace oclc::targets::spirv
