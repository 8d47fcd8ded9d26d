#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;
using analysis::locationOf;
using analysis::sourceName;

// An instruction has at most 65,535 words, and a composite constant needs three for itself.
constexpr uint64_t longestTable = 65532;
constexpr unsigned mostCases = 16383;
constexpr unsigned mostParameters = 255;

uint64_t longestList(const Constant& value) {
  if (const auto* data = dyn_cast<ConstantDataSequential>(&value)) return data->getNumElements();
  if (!isa<ConstantAggregate>(value)) return 0;
  uint64_t longest = value.getNumOperands();
  for (const Value* part : value.operand_values())
    longest = std::max(longest, longestList(*cast<Constant>(part)));
  return longest;
}

void checkTable(const GlobalVariable& variable, Diagnostics& diagnostics) {
  uint64_t length = variable.hasInitializer() ? longestList(*variable.getInitializer()) : 0;
  if (length <= longestTable) return;
  // Clang calls a local table "kernel.table" or "__const.kernel.table".
  std::string name = sourceName(variable);
  name.erase(0, name.rfind('.') + 1);
  diagnostics
      .error("table-too-long", locationOf(variable),
             "the table '" + name + "' has " + std::to_string(length) +
                 " entries, and SPIR-V holds at most " + std::to_string(longestTable) + " in one array")
      .note("give it two dimensions or a vector type, or pass it in a buffer");
}

/// Whether a constant, or the initializer of a variable that it points to, has a part that matches.
bool leadsTo(const Constant& value, function_ref<bool(const Constant&)> matches,
             SmallPtrSetImpl<const Constant*>& seen) {
  return any_of(value.operand_values(), [&](const Value* operand) {
    const auto* part = dyn_cast<Constant>(operand);
    return part && !isa<ConstantData>(part) && seen.insert(part).second &&
           (matches(*part) || leadsTo(*part, matches, seen));
  });
}

void checkInitializer(const GlobalVariable& variable, Diagnostics& diagnostics) {
  auto refuseIf = [&](function_ref<bool(const Constant&)> matches, const char* reason) {
    SmallPtrSet<const Constant*, 8> seen;
    if (leadsTo(variable, matches, seen))
      diagnostics.error("unsupported", locationOf(variable),
                        "SPIR-V cannot initialize '" + sourceName(variable) + "' with " + reason);
  };
  refuseIf([&](const Constant& part) { return &part == &variable; }, "an address that leads back to it");
  refuseIf([](const Constant& part) { return isa<PtrToIntOperator>(part); }, "an address as an integer");
  if (bundle::startsWith(variable.getName(), "_ZGV"))
    diagnostics.error("unsupported", locationOf(variable),
                      "SPIR-V cannot construct a static variable on its first use");
}

bool isTranslated(const Function& function) {
  switch (function.getIntrinsicID()) {
    case Intrinsic::dbg_declare:
    case Intrinsic::dbg_value:
    case Intrinsic::fmuladd:
    case Intrinsic::memcpy:
    case Intrinsic::memset: return true;
    default:
      return analysis::isUserDefined(function) || bundle::startsWith(function.getName(), "_") ||
             bundle::startsWith(function.getName(), userPrefix) || function.getName() == "printf";
  }
}

unsigned versionNeededBy(const Function& builtIn) {
  StringRef feature = analysis::featureOfBuiltIn(builtIn);
  return feature.consume_front("cl_khr_subgroup_") ? 130 : 100;
}

void checkFunction(const Function& function, unsigned maxVersion, Diagnostics& diagnostics) {
  auto refuse = [&](const std::string& reason) {
    diagnostics.error("unsupported", locationOf(function), "'" + sourceName(function) + "' " + reason);
  };
  if (function.arg_size() > mostParameters)
    refuse("has more than the " + std::to_string(mostParameters) + " parameters that SPIR-V allows");
  if (!function.isDeclaration() || function.use_empty()) return;
  if (!isTranslated(function)) refuse("has no counterpart in SPIR-V");
  if (LLVM_VERSION_MAJOR < 19 && function.getReturnType()->isHalfTy() && !analysis::isUserDefined(function) &&
      (function.getName().contains("atomic_fetch_add") || function.getName().contains("atomic_fetch_sub")))
    refuse("of a half needs an oclc that is built with LLVM 19 or later");
  if (unsigned needed = versionNeededBy(function); needed > maxVersion)
    diagnostics.error("spirv-version", locationOf(function),
                      "'" + sourceName(function) + "' needs SPIR-V " + bundle::versionText(needed) +
                          ", and the target allows at most " + bundle::versionText(maxVersion));
}

const char* whyInexpressible(const Instruction& instruction) {
  if (const auto* call = dyn_cast<CallBase>(&instruction); call && call->isInlineAsm())
    return "SPIR-V has no inline assembly";
  if (const auto* call = dyn_cast<CallInst>(&instruction);
      call && call->getCalledFunction() &&
      call->getCalledFunction()->getName().contains("sub_group_clustered_") &&
      !analysis::isUserDefined(*call->getCalledFunction()) &&
      !isa<Constant>(call->getArgOperand(call->arg_size() - 1)))
    return "the size of a cluster must be a constant";
  if (isa<IndirectBrInst>(instruction)) return "SPIR-V has no computed goto";
  if (const auto* variable = dyn_cast<AllocaInst>(&instruction);
      variable && (!variable->isStaticAlloca() || variable->isArrayAllocation()))
    return "SPIR-V cannot allocate memory while a kernel runs";
  if (const auto* choice = dyn_cast<SwitchInst>(&instruction); choice && choice->getNumCases() > mostCases)
    return "SPIR-V holds at most 16383 cases in one switch";
  Type* scalar = instruction.getType()->getScalarType();
  if (scalar->isFloatingPointTy() && scalar->getScalarSizeInBits() > 64)
    return "SPIR-V has no floating-point type wider than double";
  return nullptr;
}

}  // namespace

void checkExpressible(const Module& module, unsigned maxVersion, Diagnostics& diagnostics) {
  for (const GlobalVariable& variable : module.globals()) {
    checkTable(variable, diagnostics);
    checkInitializer(variable, diagnostics);
  }
  for (const Function& function : module) {
    checkFunction(function, maxVersion, diagnostics);
    for (const Instruction& instruction : instructions(function))
      if (const char* reason = whyInexpressible(instruction)) {
        diagnostics.error("unsupported", locationOf(instruction), reason);
        break;
      }
  }
}

}  // namespace oclc::targets::spirv
