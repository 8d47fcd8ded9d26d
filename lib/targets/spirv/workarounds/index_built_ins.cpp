#include <llvm/Support/Regex.h>

#include <optional>

#include "targets/spirv/legalize/types.hpp"
#include "targets/spirv/workarounds/first_id.hpp"
#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

Value* asInstructions(Builder& builder, StringRef name, const CallInst& call, bool isSigned) {
  auto extreme = [&](CmpInst::Predicate order, Value* a, Value* b) {
    return builder.CreateSelect(
        builder.CreateICmp(isSigned ? CmpInst::getSignedPredicate(order) : order, a, b), a, b);
  };
  Value* a = call.getArgOperand(0);
  Value* b = call.getArgOperand(1);
  if (name == "min") return extreme(CmpInst::ICMP_ULT, a, b);
  if (name == "max") return extreme(CmpInst::ICMP_UGT, a, b);
  if (name == "clamp")
    return extreme(CmpInst::ICMP_ULT, extreme(CmpInst::ICMP_UGT, a, b), call.getArgOperand(2));
  Value* product = builder.CreateMul(a, b);
  return name == "mul24" ? product : builder.CreateAdd(product, call.getArgOperand(2));
}

}  // namespace

void expandIndexBuiltIns(Module& module) {
  static const Regex ofScalars("^_Z[35](min|max|clamp|mul24|mad24)([ijlm])[ijlm]+$");
  std::optional<DenseSet<const Value*>> varying;  // A module without such a call is spared the search.
  replaceMatchingCalls(module, ofScalars, [&](Builder& builder, CallInst& call, ArrayRef<StringRef> groups) {
    if (!varying) varying = dependentsOfFirstId(module);
    const bool isSigned = groups[2] == "i" || groups[2] == "l";
    return varying->contains(&call) ? nullptr : asInstructions(builder, groups[1], call, isSigned);
  });
}

}  // namespace oclc::targets::spirv
