#include <llvm/IR/Instructions.h>
#include <llvm/Support/Regex.h>

#include "analysis/intel_built_ins.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// The built-in of another name that has the same parameters.
Function* sibling(Function& builtIn, const std::string& name) {
  FunctionCallee callee =
      builtIn.getParent()->getOrInsertFunction(mangledName(name) + mangledParameters(builtIn).str(),
                                               builtIn.getFunctionType(), builtIn.getAttributes());
  auto* function = cast<Function>(callee.getCallee());
  function->setCallingConv(builtIn.getCallingConv());
  return function;
}

/// OpenCL's shuffles take only scalars.
Value* shuffleEachLane(CallInst& broadcast) {
  Builder builder(&broadcast);
  auto shuffle = [&](Value* scalar) {
    return callBuiltIn(builder, "sub_group_shuffle", {scalar, broadcast.getArgOperand(1)});
  };
  Value* result = broadcast.getArgOperand(0);
  auto* vector = dyn_cast<FixedVectorType>(result->getType());
  if (!vector) return shuffle(result);
  for (unsigned lane = 0; lane < vector->getNumElements(); ++lane)
    result = builder.CreateInsertElement(result, shuffle(builder.CreateExtractElement(result, lane)), lane);
  return result;
}

/// `start` is the symbol without its last two parameters, the gradients.
Value* readWithShortGradients(CallInst& read, StringRef start) {
  Builder builder(&read);
  SmallVector<Value*, 5> arguments(read.args());
  for (Value*& gradient : drop_begin(arguments, 3))
    gradient = builder.CreateShuffleVector(gradient, ArrayRef<int>{0, 1, 2});
  return callFunction(builder, start.str() + "Dv3_fDv3_f", read.getType(), arguments);
}

}  // namespace

void replaceBuiltIns(Module& module) {
  static const Regex roundsInteger(
      "^_Z[0-9]+(convert_u?(char|short|int|long)[0-9]*(_sat)?)_rt[enpz](Dv[0-9]+_)?[achstijlm]$");
  static const Regex hasGradients("^(_Z1[12]read_image.*ocl_image3d_ro.*Dv4_f)S[0-9]*_S[0-9]*_$");
  for (Function& function : module) {
    if (!function.isDeclaration() || analysis::isUserDefined(function)) continue;
    SmallVector<StringRef, 5> groups;
    if (function.getName().contains("_rt") && roundsInteger.match(function.getName(), &groups))
      function.replaceAllUsesWith(sibling(function, groups[1].str()));
    bool readsVolume = function.arg_size() == 5 && hasGradients.match(function.getName(), &groups);
    for (User* user : make_early_inc_range(function.users())) {
      auto* call = dyn_cast<CallInst>(user);
      if (call && readsVolume)
        replaceCall(*call, readWithShortGradients(*call, groups[1]));
      else if (call && analysis::isVariableBroadcast(*call))
        replaceCall(*call, shuffleEachLane(*call));
    }
  }
}

void renameIntelBuiltIns(Module& module) {
  static const Regex collective("^_Z[0-9]+intel_sub_group_(broadcast|reduce_|scan_)");
  for (Function& function : make_early_inc_range(module)) {
    if (!function.isDeclaration() || analysis::isUserDefined(function)) continue;
    if (analysis::isIntelImport(function.getName())) {
      function.setName(userPrefix + function.getName().str());
    } else if (function.getName().contains("intel_") && collective.match(function.getName())) {
      function.replaceAllUsesWith(sibling(function, analysis::sourceName(function).substr(strlen("intel_"))));
      function.eraseFromParent();
    }
  }
}

}  // namespace oclc::targets::spirv
