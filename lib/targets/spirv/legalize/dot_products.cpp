#include <llvm/IR/Instructions.h>
#include <llvm/Support/Regex.h>

#include "analysis/unit.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

struct DotProduct {
  bool isFirstSigned;
  bool isSecondSigned;
  bool isPacked;
};

std::optional<DotProduct> dotProductOf(const Function& function) {
  static const Regex packed("^_Z[0-9]+dot(_acc_sat)?_4x8packed_([su])([su])_");
  static const Regex vectors("^_Z[0-9]+dot(_acc_sat)?Dv4_([ch])(S_|Dv4_[ch])");
  SmallVector<StringRef, 4> groups;
  if (packed.match(function.getName(), &groups)) return DotProduct{groups[2] == "s", groups[3] == "s", true};
  if (!vectors.match(function.getName(), &groups)) return std::nullopt;
  return DotProduct{groups[2] == "c", (groups[3] == "S_" ? groups[2] : groups[3]).back() == 'c', false};
}

Value* callInstruction(CallInst& call, const DotProduct& product) {
  Builder builder(&call);
  SmallVector<Value*, 4> operands(call.args());
  bool accumulates = operands.size() == 3;
  // With mixed signs, the instruction takes the signed operand first.
  if (!product.isFirstSigned && product.isSecondSigned) std::swap(operands[0], operands[1]);
  if (product.isPacked) operands.push_back(builder.getInt32(0));  // PackedVectorFormat4x8Bit
  const char* signs = product.isFirstSigned != product.isSecondSigned ? "SU"
                      : product.isFirstSigned                         ? "S"
                                                                      : "U";
  std::string name = std::string("__spirv_") + signs + (accumulates ? "DotAccSatKHR" : "DotKHR");
  std::string parameters = std::string(product.isPacked ? "iii" : "Dv4_cS_") + (accumulates ? "i" : "");
  return callFunction(builder, mangledName(name) + parameters, call.getType(), operands);
}

/// Arm's extensions have no instructions. `lane` is the mangled type of the operands' lanes.
Value* computeArmProduct(CallInst& call, bool saturates, char lane) {
  Builder builder(&call);
  bool isSigned = lane == 'c' || lane == 's';
  auto widened = [&](unsigned operand, unsigned place) {
    Value* narrow = builder.CreateExtractElement(call.getArgOperand(operand), place);
    return builder.CreateIntCast(narrow, call.getType(), isSigned);
  };
  Value* sum = builder.CreateMul(widened(0, 0), widened(1, 0));
  for (unsigned place = 1; place < laneCount(call.getArgOperand(0)->getType()); ++place)
    sum = builder.CreateAdd(sum, builder.CreateMul(widened(0, place), widened(1, place)));
  if (call.arg_size() == 2) return sum;
  if (!saturates) return builder.CreateAdd(sum, call.getArgOperand(2));
  return callBuiltIn(builder, "add_sat", {sum, call.getArgOperand(2)}, isSigned);
}

void replaceCalls(Function& function, function_ref<Value*(CallInst&)> replacement) {
  for (User* user : make_early_inc_range(function.users())) {
    auto& call = *cast<CallInst>(user);
    replaceCall(call, replacement(call));
  }
  function.eraseFromParent();
}

}  // namespace

void lowerDotProducts(Module& module) {
  static const Regex ofArm("^_Z[0-9]+arm_dot(_acc)?(_sat)?Dv[24]_([chst])");
  for (Function& function : make_early_inc_range(module)) {
    if (!function.isDeclaration() || analysis::isUserDefined(function) || !function.getName().contains("dot"))
      continue;
    SmallVector<StringRef, 4> groups;
    if (std::optional<DotProduct> product = dotProductOf(function))
      replaceCalls(function, [&](CallInst& call) { return callInstruction(call, *product); });
    else if (ofArm.match(function.getName(), &groups))
      replaceCalls(function,
                   [&](CallInst& call) { return computeArmProduct(call, !groups[2].empty(), groups[3][0]); });
  }
}

}  // namespace oclc::targets::spirv
