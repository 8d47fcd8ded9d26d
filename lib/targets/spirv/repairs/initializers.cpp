#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/STLExtras.h>

#include "targets/spirv/repairs/repairs.hpp"

namespace oclc::targets::spirv {
namespace {

class InitializerRepairer {
 public:
  Words run(const Words& module) {
    result_.reserve(module.size());
    result_.assign(module.begin(), module.begin() + headerWords);
    std::vector<Encoded> declarations = declarationsOf(module);
    for (Encoded instruction : declarations) add(instruction);
    result_.insert(result_.end(), declarations.back().words.end(), module.data() + module.size());
    return std::move(result_);
  }

 private:
  struct Pointer {
    uint32_t storage;
    uint32_t pointee;
  };

  void add(Encoded instruction) {
    switch (instruction.opcode()) {
      case spv::OpSpecConstantOp: return addOperation(instruction);
      case spv::OpConstantComposite: return addComposite(instruction);
      case spv::OpTypePointer:
        pointers_[instruction[1]] = {instruction[2], instruction[3]};
        typesByShape_[{instruction[2], instruction[3]}] = instruction[1];
        break;
      case spv::OpVariable: variables_.insert(instruction[2]); [[fallthrough]];
      case spv::OpConstantNull: types_[instruction[2]] = instruction[1]; break;
      default: break;
    }
    llvm::append_range(result_, instruction.words);
  }

  /// With opaque pointers, the translator takes any pointer for one to bytes, and so an offset in bytes would
  /// count whole elements.
  void addOperation(Encoded instruction) {
    Words operands = instruction.words.drop_front();
    uint32_t type = types_[instruction[2]] = instruction[1];
    lateConstants_.insert(instruction[2]);
    auto operation = spv::Op(instruction[3]);
    bool addsOffset = (operation == spv::OpPtrAccessChain || operation == spv::OpInBoundsPtrAccessChain) &&
                      instruction.words.size() == 6;
    if (addsOffset || operation == spv::OpPtrCastToGeneric || operation == spv::OpGenericCastToPtr)
      operands[3] = pointingTo(pointers_.lookup(type).pointee, operands[3]);
    append(result_, spv::OpSpecConstantOp, operands);
  }

  /// An address is known only once the module is loaded, as a specialization constant is.
  void addComposite(Encoded instruction) {
    Words operands = instruction.words.drop_front();
    bool isLate = false;
    for (uint32_t& part : llvm::drop_begin(operands, 2)) {
      isLate |= lateConstants_.contains(part) || variables_.contains(part);
      if (variables_.contains(part)) part = cast(types_.lookup(part), part);
    }
    if (isLate) lateConstants_.insert(instruction[2]);
    append(result_, isLate ? spv::OpSpecConstantComposite : spv::OpConstantComposite, operands);
  }

  uint32_t pointingTo(uint32_t pointee, uint32_t value) {
    auto given = pointers_.find(types_.lookup(value));
    if (given == pointers_.end() || given->second.pointee == pointee) return value;
    uint32_t storage = given->second.storage;
    // A type that is declared later may repeat this one, as pointers may.
    uint32_t& type = typesByShape_[{storage, pointee}];
    if (!type) append(result_, spv::OpTypePointer, {type = newId(result_), storage, pointee});
    return cast(type, value);
  }

  uint32_t cast(uint32_t type, uint32_t value) {
    uint32_t id = newId(result_);
    append(result_, spv::OpSpecConstantOp, {type, id, spv::OpBitcast, value});
    return id;
  }

  Words result_;
  llvm::DenseMap<uint32_t, Pointer> pointers_;
  llvm::DenseMap<std::pair<uint32_t, uint32_t>, uint32_t> typesByShape_;
  llvm::DenseMap<uint32_t, uint32_t> types_;
  llvm::DenseSet<uint32_t> variables_;
  llvm::DenseSet<uint32_t> lateConstants_;
};

}  // namespace

void repairInitializers(Words& module) { module = InitializerRepairer().run(module); }

}  // namespace oclc::targets::spirv
