#include "targets/nvidia/images.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include <set>

#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/nvidia/inline_ptx.hpp"
#include "targets/nvidia/ptx_text.hpp"

namespace oclc::targets::nvidia {
namespace {

/// The value of a constant sampler, which Clang passes to this function at each use.
const llvm::ConstantInt* samplerBits(const llvm::Value& value) {
  const auto* call = llvm::dyn_cast<llvm::CallInst>(&value);
  const llvm::Function* callee = call ? call->getCalledFunction() : nullptr;
  if (!callee || callee->getName() != "__translate_sampler_initializer") return nullptr;
  return llvm::dyn_cast<llvm::ConstantInt>(call->getArgOperand(0));
}

std::string samplerName(uint64_t bits) { return "$sampler" + std::to_string(bits); }

std::string declareSampler(uint64_t bits) {
  constexpr uint64_t normalized = 0x1, addressing = 0xE, linear = 0x20;
  // By CLK_ADDRESS_*: NONE, CLAMP_TO_EDGE, CLAMP, REPEAT and MIRRORED_REPEAT.
  constexpr std::array modes{"wrap", "clamp_to_edge", "clamp_to_border", "wrap", "mirror"};
  std::string mode = modes[std::min<size_t>((bits & addressing) / 2, modes.size() - 1)];
  return ".global .samplerref " + samplerName(bits) + " = { addr_mode_0 = " + mode +
         ", addr_mode_1 = " + mode + ", addr_mode_2 = " + mode +
         ", filter_mode = " + (bits & linear ? "linear" : "nearest") +
         (bits & normalized ? "" : ", force_unnormalized_coords = 1") + " };";
}

/// Puts `name` in place of $index or ${index} in LLVM's form of inline assembly, where $$ is a dollar sign.
std::string substitute(llvm::StringRef text, unsigned index, llvm::StringRef name) {
  std::string result;
  while (!text.empty()) {
    llvm::StringRef rest = text;
    unsigned number = 0;
    bool braced = rest.consume_front("${");
    if ((braced || rest.consume_front("$")) && !rest.consumeInteger(10, number) && number == index &&
        (!braced || rest.consume_front("}"))) {
      result += escapedName(name);
      text = rest;
    } else {
      size_t length = bundle::startsWith(text, "$$") ? 2 : 1;
      result += text.take_front(length);
      text = text.drop_front(length);
    }
  }
  return result;
}

class KernelImages {
 public:
  KernelImages(llvm::Function& function, const bundle::Kernel& kernel, std::set<uint64_t>& samplers)
      : function_(function), kernel_(kernel), samplers_(samplers) {}

  void run(Diagnostics& diagnostics) {
    while (inlineReceivers()) continue;
    for (llvm::Instruction& instruction : llvm::instructions(function_)) {
      auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
      if (!usesHandle(instruction) || instruction.isCast()) continue;
      if (call && call->isInlineAsm())
        writeNames(*call);
      else if (!call)  // What is still called has no definition, which is reported in its turn.
        diagnostics
            .error("image-choice", analysis::locationOf(instruction),
                   "an image or sampler is chosen at run time, which PTX cannot express")
            .note("branch around the use of each image instead");
    }
  }

 private:
  bool isHandle(const llvm::Value* value) const {
    value = value->stripPointerCasts();
    const auto* parameter = llvm::dyn_cast<llvm::Argument>(value);
    return parameter ? handleType(kernel_.arguments.at(parameter->getArgNo())) != nullptr
                     : samplerBits(*value) != nullptr;
  }

  bool usesHandle(const llvm::Instruction& instruction) const {
    return llvm::any_of(instruction.operands(),
                        [&](const llvm::Value* operand) { return isHandle(operand); });
  }

  bool inlineReceivers() {
    llvm::SmallVector<llvm::CallInst*> calls;
    for (llvm::Instruction& instruction : llvm::instructions(function_))
      if (auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction); call && usesHandle(*call))
        calls.push_back(call);
    bool inlined = false;
    for (llvm::CallInst* call : calls) {
      llvm::InlineFunctionInfo info;
      inlined |= llvm::InlineFunction(*call, info).isSuccess();
    }
    return inlined;
  }

  std::string nameOf(const llvm::Value& handle) {
    if (const auto* parameter = llvm::dyn_cast<llvm::Argument>(&handle))
      return parameterName(kernel_, parameter->getArgNo());
    return samplerName(*samplers_.insert(samplerBits(handle)->getZExtValue()).first);
  }

  void writeNames(llvm::CallInst& call) {
    auto* assembly = llvm::cast<llvm::InlineAsm>(call.getCalledOperand());
    unsigned outputs = llvm::count_if(assembly->ParseConstraints(), [](const auto& constraint) {
      return constraint.Type == llvm::InlineAsm::isOutput && !constraint.isIndirect;
    });
    std::string text(assembly->getAsmString());
    for (llvm::Use& operand : call.args()) {
      if (!isHandle(operand)) continue;
      text = substitute(text, outputs + operand.getOperandNo(), nameOf(*operand->stripPointerCasts()));
      operand = llvm::Constant::getNullValue(operand->getType());
    }
    call.setCalledOperand(llvm::InlineAsm::get(assembly->getFunctionType(), text,
                                               assembly->getConstraintString(), assembly->hasSideEffects()));
  }

  llvm::Function& function_;
  const bundle::Kernel& kernel_;
  std::set<uint64_t>& samplers_;
};

}  // namespace

void nameImages(llvm::Module& module, const bundle::Reflection& reflection, Diagnostics& diagnostics) {
  std::set<uint64_t> samplers;
  for (const bundle::Kernel& kernel : reflection.kernels)
    KernelImages(*module.getFunction(kernel.name), kernel, samplers).run(diagnostics);
  for (uint64_t bits : samplers) module.appendModuleInlineAsm(declareSampler(bits));

  for (llvm::Function& function : module)
    for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function)))
      if (samplerBits(instruction) && instruction.use_empty()) instruction.eraseFromParent();
}

}  // namespace oclc::targets::nvidia
