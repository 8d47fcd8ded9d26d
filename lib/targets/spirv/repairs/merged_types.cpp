#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/STLExtras.h>
#include <spirv-tools/libspirv.h>

#include <map>
#include <memory>

#include "targets/spirv/repairs/repairs.hpp"

namespace oclc::targets::spirv {
namespace {

/// Finds the types that repeat an earlier one. Only aggregates and pointers may.
class TypeTable {
 public:
  /// Returns the id of the earlier declaration, or zero.
  uint32_t findRepeated(Encoded instruction) {
    spv::Op opcode = instruction.opcode();
    if (opcode < spv::OpTypeVoid || opcode > spv::OpTypePipe || opcode == spv::OpTypeArray ||
        opcode == spv::OpTypeStruct)
      return 0;
    Words shape = instruction.words;
    shape[1] = 0;
    auto [known, isNew] = ids_.emplace(std::move(shape), instruction[1]);
    return isNew ? 0 : known->second;
  }

 private:
  std::map<Words, uint32_t> ids_;
};

struct Merger {
  Words result;
  TypeTable types;
  llvm::DenseMap<uint32_t, uint32_t> replacements;

  void add(const spv_parsed_instruction_t& parsed) {
    Words words(parsed.words, parsed.words + parsed.num_words);
    for (const spv_parsed_operand_t& operand :
         llvm::ArrayRef<spv_parsed_operand_t>(parsed.operands, parsed.num_operands))
      if (operand.type == SPV_OPERAND_TYPE_ID || operand.type == SPV_OPERAND_TYPE_TYPE_ID)
        if (uint32_t replacement = replacements.lookup(words[operand.offset]))
          words[operand.offset] = replacement;
    if (uint32_t earlier = types.findRepeated({words}))
      replacements[parsed.result_id] = earlier;
    else
      llvm::append_range(result, words);
  }
};

}  // namespace

void mergeRepeatedTypes(Words& module) {
  TypeTable types;
  auto repeats = [&](Encoded instruction) {
    return instruction.opcode() != spv::OpTypePointer && types.findRepeated(instruction);
  };
  if (llvm::none_of(declarationsOf(module), repeats)) return;

  // Only SPIRV-Tools' grammar tells which words are ids.
  std::unique_ptr<spv_context_t, void (*)(spv_context)> context(spvContextCreate(SPV_ENV_UNIVERSAL_1_6),
                                                                spvContextDestroy);
  Merger merger;
  merger.result.assign(module.begin(), module.begin() + headerWords);
  auto add = [](void* self, const spv_parsed_instruction_t* parsed) {
    static_cast<Merger*>(self)->add(*parsed);
    return SPV_SUCCESS;
  };
  bool parsed = spvBinaryParse(context.get(), &merger, module.data(), module.size(), nullptr, add, nullptr) ==
                SPV_SUCCESS;
  if (parsed) module = std::move(merger.result);
}

}  // namespace oclc::targets::spirv
