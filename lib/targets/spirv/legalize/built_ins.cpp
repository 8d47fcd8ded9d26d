#include <llvm/IR/Instructions.h>
#include <llvm/Support/Regex.h>

#include "analysis/intel_built_ins.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "targets/spirv/legalize/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// The built-in of another name that has the same parameters.
Function* sibling(Function& builtIn, const std::string& name) {
  auto mangled = [](const std::string& plain) { return "_Z" + std::to_string(plain.size()) + plain; };
  StringRef parameters = builtIn.getName().drop_front(mangled(analysis::sourceName(builtIn)).size());
  FunctionCallee callee = builtIn.getParent()->getOrInsertFunction(
      mangled(name) + parameters.str(), builtIn.getFunctionType(), builtIn.getAttributes());
  auto* function = cast<Function>(callee.getCallee());
  function->setCallingConv(builtIn.getCallingConv());
  return function;
}

}  // namespace

void replaceBuiltIns(Module& module) {
  static const Regex roundsInteger(
      "^_Z[0-9]+(convert_u?(char|short|int|long)[0-9]*(_sat)?)_rt[enpz](Dv[0-9]+_)?[achstijlm]$");
  for (Function& function : module) {
    if (!function.isDeclaration() || analysis::isUserDefined(function)) continue;
    SmallVector<StringRef, 5> groups;
    if (function.getName().contains("_rt") && roundsInteger.match(function.getName(), &groups))
      function.replaceAllUsesWith(sibling(function, groups[1].str()));
    for (User* user : make_early_inc_range(function.users()))
      if (auto* call = dyn_cast<CallInst>(user); call && analysis::isVariableBroadcast(*call))
        call->setCalledFunction(sibling(function, "sub_group_shuffle"));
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
