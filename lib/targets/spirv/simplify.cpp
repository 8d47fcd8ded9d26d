#include "targets/spirv/simplify.hpp"

#include <llvm/ADT/STLExtras.h>
#include <spirv-tools/libspirv.h>
#include <spirv/unified1/OpenCL.std.h>

#include "targets/spirv/rewriter.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace spv;

constexpr Op unreadable[] = {OpImage,
                             OpImageFetch,
                             OpImageTexelPointer,
                             OpQuantizeToF16,
                             OpGetKernelLocalSizeForSubgroupCount,
                             OpGetKernelMaxNumSubgroups,
                             OpTypeNamedBarrier};

/// These say nothing about what a kernel computes.
constexpr Op ignorable[] = {OpNop,        OpSourceContinued, OpNoLine,
                            OpDecorateId, OpDecorateString,  OpMemberDecorateString};

/// An instruction with a result.
struct Operation {
  Op opcode;
  Id type;
  Id result;
  llvm::ArrayRef<uint32_t> operands;
};

class Simplifier : Rewriter {
 public:
  explicit Simplifier(const Words& module) : Rewriter(module), instructions_(instructionsOf(module)) {}

  llvm::Expected<Words> run() {
    for (Encoded instruction : instructions_) {
      if (!isReadable(instruction))
        return llvm::createStringError(std::errc::not_supported, "Op%s",
                                       spvOpcodeString(instruction.opcode()));
      if (instruction.opcode() != OpVariable && instruction.opcode() != OpLine) storeInitializers();
      if (!llvm::is_contained(ignorable, instruction.opcode()) && !rewrite(instruction))
        write(instruction.opcode(), instruction.words.drop_front());
    }
    return finish();
  }

 private:
  bool isReadable(Encoded instruction) const {
    switch (instruction.opcode()) {
      case OpConstantNull: return kindOf(instruction[1]) != OpTypeQueue;
      case OpExecutionMode: return instruction[2] != ExecutionModeSubgroupsPerWorkgroup;
      case OpExecutionModeId:
        return instruction[2] != ExecutionModeSubgroupsPerWorkgroupId &&
               llvm::all_of(instruction.words.drop_front(3),
                            [&](Id size) { return definitionOf(size).opcode() == OpConstant; });
      case OpSpecConstantOp: return instruction[3] != OpQuantizeToF16;
      default: return !llvm::is_contained(unreadable, instruction.opcode());
    }
  }

  bool rewrite(Encoded instruction) {
    switch (instruction.opcode()) {
      case OpMemoryModel: addressBits_ = instruction[1] == AddressingModelPhysical32 ? 32 : 64; return false;
      case OpExecutionModeId: return writeGroupSize(instruction);
      case OpConstantNull: return writeScalarNull(instruction[1], instruction[2]);
      case OpVariable: return postponeInitializer(instruction);
      case OpCopyMemory:
      case OpCopyMemorySized: return writeCopy(instruction);
      case OpFRem:
      case OpFMod: return writeRemainder(instruction);
      case OpSpecConstantOp:
        return expand({Op(instruction[3]), instruction[1], instruction[2], instruction.words.drop_front(4)});
      default:
        return instruction.words.size() >= 3 && expand({instruction.opcode(), instruction[1], instruction[2],
                                                        instruction.words.drop_front(3)});
    }
  }

  bool expand(const Operation& operation) {
    auto [opcode, type, result, operands] = operation;
    switch (opcode) {
      case OpCopyObject:
      case OpCopyLogical: copy(operands[0], typeOf(operands[0]), type, result); return true;
      case OpCompositeConstruct: construct(type, membersOf(operation), result); return true;
      case OpCompositeExtract: return extractLane(operation);
      case OpCompositeInsert: return insertLane(operation);
      case OpVectorShuffle: return shuffleUnequalVectors(operation);
      case OpShiftLeftLogical:
      case OpShiftRightLogical:
      case OpShiftRightArithmetic:
        if (widthOf(typeOf(operands[1])) == widthOf(type)) return false;
        compute(opcode, type, {operands[0], compute(OpUConvert, type, operands[1])}, result);
        return true;
      case OpIAddCarry:
      case OpISubBorrow:
      case OpUMulExtended:
      case OpSMulExtended: construct(type, halvesOf(operation), result); return true;
      case OpBitcast: return castPointerBits(operation);
      case OpPtrEqual:
      case OpPtrNotEqual:
        compute(opcode == OpPtrEqual ? OpIEqual : OpINotEqual, type,
                {addressOf(operands[0]), addressOf(operands[1])}, result);
        return true;
      case OpPtrDiff: {
        Id bytes = compute(OpISub, addressType(), {addressOf(operands[0]), addressOf(operands[1])});
        resize(compute(OpSDiv, addressType(), {bytes, strideOf(operands[0])}), type, result);
        return true;
      }
      case OpSizeOf: resize(strideOf(operands[0]), type, result); return true;
      default: return false;
    }
  }

  bool writeGroupSize(Encoded mode) {
    Words operands{mode[1],
                   mode[2] == ExecutionModeLocalSizeId ? ExecutionModeLocalSize : ExecutionModeLocalSizeHint};
    for (Id size : mode.words.drop_front(3)) operands.push_back(definitionOf(size)[3]);
    write(OpExecutionMode, operands);
    return true;
  }

  bool writeScalarNull(Id type, Id result) {
    if (kindOf(type) == OpTypeBool)
      write(OpConstantFalse, {type, result});
    else if (kindOf(type) == OpTypeInt || kindOf(type) == OpTypeFloat)
      write(OpConstant, widthOf(type) > 32 ? Words{type, result, 0, 0} : Words{type, result, 0});
    else
      return false;
    return true;
  }

  /// The translator would make one variable for all calls and work-items, and initialize it once.
  bool postponeInitializer(Encoded variable) {
    if (variable[3] != StorageClassFunction || !variable[4]) return false;
    write(OpVariable, variable.words.slice(1, 3));
    initialized_.push_back(variable);
    return true;
  }

  void storeInitializers() {
    for (Encoded variable : std::exchange(initialized_, {})) write(OpStore, {variable[2], variable[4]});
  }

  /// Since SPIR-V 1.4 the source may have memory operands of its own, which follow the target's.
  bool writeCopy(Encoded copy) {
    size_t first = copy.opcode() == OpCopyMemory ? 3 : 4;
    size_t second = first + (copy[first] & MemoryAccessAlignedMask ? 2 : 1);
    if (copy.opcode() == OpCopyMemorySized && copy.words.size() <= second) return false;
    Id size = copy.opcode() == OpCopyMemory ? strideOf(copy[1]) : copy[3];
    write(OpCopyMemorySized,
          {copy[1], copy[2], size, (copy[first] | copy[second]) & MemoryAccessVolatileMask});
    return true;
  }

  /// The translator would use LLVM's `frem`, which NVIDIA's and AMD's back ends only approximate.
  bool writeRemainder(Encoded division) {
    Id type = division[1];
    Id divisor = division[4];
    bool hasDivisorsSign = division.opcode() == OpFMod;
    Id remainder = compute(OpExtInst, type, {openClSet(), OpenCLLIB::Fmod, division[3], divisor},
                           hasDivisorsSign ? 0 : division[2]);
    if (!hasDivisorsSign) return true;
    Id withSign = compute(OpExtInst, type, {openClSet(), OpenCLLIB::Copysign, remainder, divisor});
    Id differs = compute(OpFOrdNotEqual, boolType(lanesOf(type)), {remainder, withSign});
    compute(OpSelect, type, {differs, compute(OpFAdd, type, {remainder, divisor}), withSign}, division[2]);
    return true;
  }

  Id copy(Id value, Id from, Id to, Id result = 0) {
    if (from == to)
      return compute(OpSelect, to, {declareValue(OpConstantTrue, boolType()), value, value}, result);
    Words members;
    for (uint32_t index = 0; index < memberCount(from); ++index) {
      Id member = compute(OpCompositeExtract, memberType(from, index), {value, index});
      members.push_back(copy(member, memberType(from, index), memberType(to, index)));
    }
    return construct(to, members, result);
  }

  Id construct(Id type, llvm::ArrayRef<Id> members, Id result) {
    Id whole = declareValue(OpUndef, type);
    for (uint32_t index = 0; index < members.size(); ++index)
      whole = compute(OpCompositeInsert, type, {members[index], whole, index},
                      index + 1 == members.size() ? result : 0);
    return members.empty() ? copy(whole, type, type, result) : whole;
  }

  Id laneOf(Id vector, uint32_t lane) {
    return compute(OpCompositeExtract, memberType(typeOf(vector), 0), {vector, lane});
  }

  /// A vector may be made of smaller vectors.
  Words membersOf(const Operation& construction) {
    Words members;
    for (Id part : construction.operands) {
      if (kindOf(construction.type) != OpTypeVector || kindOf(typeOf(part)) != OpTypeVector)
        members.push_back(part);
      else
        for (uint32_t lane = 0; lane < lanesOf(typeOf(part)); ++lane) members.push_back(laneOf(part, lane));
    }
    return members;
  }

  /// The type of the vector in a struct or array whose lane the path names, or 0. The path starts with the
  /// value.
  Id innerVectorOf(llvm::ArrayRef<uint32_t> path) const {
    Id type = typeOf(path.front());
    for (uint32_t index : path.drop_front().drop_back()) type = memberType(type, index);
    return path.size() > 2 && kindOf(type) == OpTypeVector ? type : 0;
  }

  bool extractLane(const Operation& extraction) {
    llvm::ArrayRef<uint32_t> path = extraction.operands;
    Id vectorType = innerVectorOf(path);
    if (!vectorType) return false;
    compute(OpCompositeExtract, extraction.type,
            {compute(OpCompositeExtract, vectorType, path.drop_back()), path.back()}, extraction.result);
    return true;
  }

  bool insertLane(const Operation& insertion) {
    llvm::ArrayRef<uint32_t> path = insertion.operands.drop_front();
    Id vectorType = innerVectorOf(path);
    if (!vectorType) return false;
    Id vector = compute(OpCompositeExtract, vectorType, path.drop_back());
    Words operands = insertion.operands.drop_back();
    operands.front() = compute(OpCompositeInsert, vectorType, {operands.front(), vector, path.back()});
    compute(OpCompositeInsert, insertion.type, operands, insertion.result);
    return true;
  }

  bool shuffleUnequalVectors(const Operation& shuffle) {
    Id first = shuffle.operands[0];
    Id second = shuffle.operands[1];
    uint32_t firstLanes = lanesOf(typeOf(first));
    if (firstLanes == lanesOf(typeOf(second))) return false;
    Words lanes;
    for (uint32_t lane : shuffle.operands.drop_front(2))
      lanes.push_back(lane == UINT32_MAX  ? laneOf(first, 0)
                      : lane < firstLanes ? laneOf(first, lane)
                                          : laneOf(second, lane - firstLanes));
    construct(shuffle.type, lanes, shuffle.result);
    return true;
  }

  /// The low half of a double-width result, then the carry, the borrow or the high half.
  Words halvesOf(const Operation& operation) {
    Id type = memberType(operation.type, 0);
    Id left = operation.operands[0];
    Id right = operation.operands[1];
    if (operation.opcode == OpUMulExtended || operation.opcode == OpSMulExtended) {
      uint32_t high = operation.opcode == OpUMulExtended ? OpenCLLIB::UMul_hi : OpenCLLIB::SMul_hi;
      return {compute(OpIMul, type, {left, right}),
              compute(OpExtInst, type, {openClSet(), high, left, right})};
    }
    bool adds = operation.opcode == OpIAddCarry;
    Id low = compute(adds ? OpIAdd : OpISub, type, {left, right});
    Id wraps = compute(OpULessThan, boolType(lanesOf(type)), {adds ? low : left, right});
    return {low, compute(OpSelect, type, {wraps, constant(type, 1), constant(type, 0)})};
  }

  Id addressType() { return intType(addressBits_); }
  Id addressOf(Id pointer) { return compute(OpConvertPtrToU, addressType(), pointer); }

  /// The size of what the pointer points to.
  Id strideOf(Id pointer) {
    Id type = typeOf(pointer);
    Id one = declareValue(OpConstant, intType(32), 1);
    return addressOf(compute(OpPtrAccessChain, type, {declareValue(OpConstantNull, type), one}));
  }

  void resize(Id address, Id type, Id result) {
    if (widthOf(type) == addressBits_)
      copy(address, type, type, result);
    else
      compute(OpSConvert, type, address, result);
  }

  /// In LLVM a pointer's bits are an integer only by a conversion.
  bool castPointerBits(const Operation& cast) {
    Id value = cast.operands[0];
    bool makesPointer = kindOf(cast.type) == OpTypePointer;
    if (makesPointer == (kindOf(typeOf(value)) == OpTypePointer)) return false;
    if (makesPointer)
      compute(OpConvertUToPtr, cast.type, compute(OpBitcast, addressType(), value), cast.result);
    else
      compute(OpBitcast, cast.type, addressOf(value), cast.result);
    return true;
  }

  std::vector<Encoded> instructions_;
  std::vector<Encoded> initialized_;
  uint32_t addressBits_ = 0;
};

}  // namespace

llvm::Expected<Words> simplifyForTranslator(const Words& module) { return Simplifier(module).run(); }

}  // namespace oclc::targets::spirv
