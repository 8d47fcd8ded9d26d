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
  if (!function.isDeclaration() || analysis::isUserDefined(function) || !function.getName().contains("dot"))
    return std::nullopt;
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
  return callFunction(builder, "_Z" + std::to_string(name.size()) + name + parameters, call.getType(),
                      operands);
}

}  // namespace

void lowerDotProducts(Module& module) {
  for (Function& function : make_early_inc_range(module)) {
    std::optional<DotProduct> product = dotProductOf(function);
    if (!product) continue;
    for (User* user : make_early_inc_range(function.users())) {
      auto* call = cast<CallInst>(user);
      call->replaceAllUsesWith(callInstruction(*call, *product));
      call->eraseFromParent();
    }
    function.eraseFromParent();
  }
}

}  // namespace oclc::targets::spirv
