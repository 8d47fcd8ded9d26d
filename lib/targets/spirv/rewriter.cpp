#include "targets/spirv/rewriter.hpp"

#include <llvm/ADT/STLExtras.h>

namespace oclc::targets::spirv {
namespace {

Words joined(Words first, llvm::ArrayRef<uint32_t> rest) {
  llvm::append_range(first, rest);
  return first;
}

}  // namespace

Rewriter::Rewriter(const Words& module) : header_(module.begin(), module.begin() + headerWords) {
  for (Encoded instruction : instructionsOf(module)) {
    bool hasResult = false;
    bool hasType = false;
    spv::HasResultAndType(instruction.opcode(), &hasResult, &hasType);
    if (hasResult) definitions_[instruction[hasType ? 2 : 1]] = instruction;
    if (instruction.opcode() == spv::OpExtInstImport && instruction.text(2) == "OpenCL.std")
      openClSet_ = instruction[1];
  }
}

Encoded Rewriter::definitionOf(Id id) const {
  static constexpr uint32_t nothing[] = {1U << spv::WordCountShift | spv::OpNop};
  auto found = definitions_.find(id);
  return found == definitions_.end() ? Encoded{nothing} : found->second;
}

uint32_t Rewriter::widthOf(Id type) const {
  return definitionOf(kindOf(type) == spv::OpTypeVector ? memberType(type, 0) : type)[2];
}

uint32_t Rewriter::memberCount(Id type) const {
  Encoded definition = definitionOf(type);
  if (definition.opcode() == spv::OpTypeStruct) return definition.words.size() - 2;
  return definition.opcode() == spv::OpTypeArray ? definitionOf(definition[3])[3] : definition[3];
}

Id Rewriter::memberType(Id type, uint32_t index) const {
  return definitionOf(type)[kindOf(type) == spv::OpTypeStruct ? 2 + index : 2];
}

Id Rewriter::constant(Id type, uint32_t value) {
  if (kindOf(type) == spv::OpTypeVector)
    return declareValue(spv::OpConstantComposite, type,
                        Words(lanesOf(type), constant(memberType(type, 0), value)));
  return declareValue(spv::OpConstant, type, widthOf(type) > 32 ? Words{value, 0} : Words{value});
}

Id Rewriter::declareValue(spv::Op opcode, Id type, llvm::ArrayRef<uint32_t> operands) {
  Id result = newId(header_);
  append(declarations_, opcode, joined({type, result}, operands));
  return result;
}

Id Rewriter::declareType(spv::Op opcode, llvm::ArrayRef<uint32_t> operands) {
  Id& type = types_[joined({opcode}, operands)];
  if (!type) append(declarations_, opcode, joined({type = newId(header_)}, operands));
  return type;
}

Id Rewriter::openClSet() {
  if (openClSet_) return openClSet_;
  Words operands{openClSet_ = newId(header_)};
  appendText(operands, "OpenCL.std");
  append(declarations_, spv::OpExtInstImport, operands);
  return openClSet_;
}

void Rewriter::write(spv::Op opcode, llvm::ArrayRef<uint32_t> operands) {
  // The translator compares types by their ids, so the module's own come first.
  if (opcode == spv::OpTypeBool || opcode == spv::OpTypeInt || opcode == spv::OpTypeVector)
    types_.emplace(joined({opcode}, operands.drop_front()), operands.front());
  append(opcode == spv::OpFunction || !functions_.empty() ? functions_ : declarations_, opcode, operands);
}

Id Rewriter::compute(spv::Op opcode, Id type, llvm::ArrayRef<uint32_t> operands, Id result) {
  if (!result) result = newId(header_);
  if (functions_.empty())
    write(spv::OpSpecConstantOp, joined({type, result, opcode}, operands));
  else
    write(opcode, joined({type, result}, operands));
  return result;
}

Words Rewriter::finish() const { return joined(joined(header_, declarations_), functions_); }

}  // namespace oclc::targets::spirv
