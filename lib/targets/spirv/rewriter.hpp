#pragma once

#include <llvm/ADT/DenseMap.h>

#include <map>

#include "targets/spirv/binary.hpp"

namespace oclc::targets::spirv {

using Id = uint32_t;

/// Writes a new module an instruction at a time, and knows the type of every value of the old one.
/// What it writes is for the translator to read: a type may be declared twice, which no driver allows.
class Rewriter {
 public:
  explicit Rewriter(const Words& module);

  /// An instruction of the old module, or one with an opcode of OpNop if `id` is new.
  Encoded definitionOf(Id id) const;
  Id typeOf(Id value) const { return definitionOf(value)[1]; }
  spv::Op kindOf(Id type) const { return definitionOf(type).opcode(); }
  /// 1 for a scalar.
  uint32_t lanesOf(Id type) const { return kindOf(type) == spv::OpTypeVector ? definitionOf(type)[3] : 1; }
  /// Of an integer or floating-point type, or of a vector's lane.
  uint32_t widthOf(Id type) const;
  /// Of a struct, array or vector type.
  uint32_t memberCount(Id type) const;
  Id memberType(Id type, uint32_t index) const;

  Id boolType(uint32_t lanes = 1) { return vectorOf(declareType(spv::OpTypeBool, {}), lanes); }
  Id intType(uint32_t width, uint32_t lanes = 1) {
    return vectorOf(declareType(spv::OpTypeInt, {width, 0}), lanes);
  }
  /// A constant of an integer type of the old module, or one with the value in every lane.
  Id constant(Id type, uint32_t value);
  Id declareValue(spv::Op opcode, Id type, llvm::ArrayRef<uint32_t> operands = {});
  /// The module's import of OpenCL.std, which is added if it has none.
  Id openClSet();

  /// Appends to the module. The first OpFunction ends its declarations.
  void write(spv::Op opcode, llvm::ArrayRef<uint32_t> operands);
  /// Writes an instruction with a result, as an OpSpecConstantOp if no function has begun.
  Id compute(spv::Op opcode, Id type, llvm::ArrayRef<uint32_t> operands, Id result = 0);

  Words finish() const;

 private:
  Id declareType(spv::Op opcode, llvm::ArrayRef<uint32_t> operands);
  Id vectorOf(Id lane, uint32_t lanes) {
    return lanes == 1 ? lane : declareType(spv::OpTypeVector, {lane, lanes});
  }

  llvm::DenseMap<Id, Encoded> definitions_;
  std::map<Words, Id> types_;  ///< By opcode and operands.
  Id openClSet_ = 0;
  Words header_;
  Words declarations_;
  Words functions_;
};

}  // namespace oclc::targets::spirv
