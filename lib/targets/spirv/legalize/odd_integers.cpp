#include <llvm/IR/InstIterator.h>

#include "analysis/llvm_version.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

/// An integer as 64-bit words, the lowest first.
using WordValues = SmallVector<Value*, 2>;

enum class Extension { Zero, Sign };

class Expander {
 public:
  explicit Expander(Instruction& instruction) : instruction_(instruction), builder_(&instruction) {}

  /// Returns what replaces the instruction, or null where it stays.
  Value* run() {
    Type* type = instruction_.getType();
    if (auto* comparison = dyn_cast<ICmpInst>(&instruction_))
      return compare(comparison->getPredicate(), operand(0), operand(1));
    switch (instruction_.getOpcode()) {
      case Instruction::Trunc:
      case Instruction::ZExt: return join(split(operand(0), Extension::Zero, wordCount(type)));
      case Instruction::SExt: return join(split(operand(0), Extension::Sign, wordCount(type)));
      case Instruction::Add: return join(add(words(0), words(1), builder_.getFalse()));
      case Instruction::Sub: return join(add(words(0), inverted(words(1)), builder_.getTrue()));
      case Instruction::Mul: return join(multiply(words(0), words(1)));
      case Instruction::Shl:
      case Instruction::LShr:
      case Instruction::AShr: return join(shift());
      case Instruction::And:
      case Instruction::Or:
      case Instruction::Xor:
      // Beyond one word, lowerWideArithmetic has rewritten these and the conversions below.
      case Instruction::UDiv:
      case Instruction::URem: return join(wordByWord(Extension::Zero));
      case Instruction::SDiv:
      case Instruction::SRem: return join(wordByWord(Extension::Sign));
      case Instruction::Select: return join(select(operand(0), words(1), words(2)));
      case Instruction::UIToFP:
      case Instruction::IntToPtr: return convert(words(0).front(), type);
      case Instruction::SIToFP: return convert(words(0, Extension::Sign).front(), type);
      case Instruction::FPToUI:
      case Instruction::FPToSI:
      case Instruction::PtrToInt:
        return join(split(convert(operand(0), builder_.getInt64Ty()), Extension::Zero, wordCount(type)));
      case Instruction::Switch: switchOnIndex(cast<SwitchInst>(instruction_)); return nullptr;
      case Instruction::GetElementPtr:
      case Instruction::ExtractElement:
      case Instruction::InsertElement: narrowIndices(); return nullptr;
      default: return nullptr;
    }
  }

 private:
  static unsigned wordCount(const Type* type) { return divideCeil(type->getIntegerBitWidth(), 64); }
  Value* operand(unsigned index) const { return instruction_.getOperand(index); }
  Value* zero() { return builder_.getInt64(0); }
  WordValues words(unsigned index, Extension extension = Extension::Zero) {
    return split(operand(index), extension, wordCount(operand(index)->getType()));
  }
  Value* convert(Value* value, Type* type) {
    return builder_.CreateCast(cast<CastInst>(instruction_).getOpcode(), value, type);
  }

  /// A container's bits above the integer's width are undefined, so they are set here.
  WordValues split(Value* value, Extension extension, unsigned count) {
    Type* type = value->getType();
    WordValues result;
    if (auto* constant = dyn_cast<ConstantInt>(value)) {
      for (unsigned i = 0; i < wordCount(type); ++i)
        result.push_back(builder_.getInt64(constant->getValue().getRawData()[i]));
    } else {
      Value* whole = isOddInteger(type) ? repack(builder_, value, containerOf(type)) : value;
      for (unsigned i = 0; i < wordCount(type); ++i)
        result.push_back(whole->getType()->isArrayTy() ? builder_.CreateExtractValue(whole, i)
                                                       : builder_.CreateZExt(whole, builder_.getInt64Ty()));
    }
    if (unsigned spare = -type->getIntegerBitWidth() % 64)
      result.back() =
          builder_.CreateBinOp(extension == Extension::Sign ? Instruction::AShr : Instruction::LShr,
                               builder_.CreateShl(result.back(), spare), builder_.getInt64(spare));
    result.resize(count, extension == Extension::Sign ? builder_.CreateAShr(result.back(), 63) : zero());
    return result;
  }

  Value* join(const WordValues& parts) {
    Type* type = instruction_.getType();
    Type* container = isOddInteger(type) ? containerOf(type) : type;
    Value* whole =
        container->isArrayTy() ? UndefValue::get(container) : builder_.CreateTrunc(parts.front(), container);
    for (unsigned i = 0; container->isArrayTy() && i < parts.size(); ++i)
      whole = builder_.CreateInsertValue(whole, parts[i], i);
    return isOddInteger(type) ? repack(builder_, whole, type) : whole;
  }

  WordValues wordByWord(Extension extension) {
    WordValues a = words(0, extension);
    WordValues b = words(1, extension);
    for (unsigned i = 0; i < a.size(); ++i)
      a[i] = builder_.CreateBinOp(cast<BinaryOperator>(instruction_).getOpcode(), a[i], b[i]);
    return a;
  }

  WordValues inverted(WordValues value) {
    for (Value*& word : value) word = builder_.CreateNot(word);
    return value;
  }

  WordValues select(Value* condition, WordValues yes, const WordValues& no) {
    for (unsigned i = 0; i < yes.size(); ++i) yes[i] = builder_.CreateSelect(condition, yes[i], no[i]);
    return yes;
  }

  WordValues add(WordValues a, const WordValues& b, Value* carry) {
    for (unsigned i = 0; i < a.size(); ++i) {
      Value* partial = builder_.CreateAdd(a[i], b[i]);
      a[i] = builder_.CreateAdd(partial, builder_.CreateZExt(carry, builder_.getInt64Ty()));
      carry = builder_.CreateOr(builder_.CreateICmpULT(partial, b[i]), builder_.CreateICmpULT(a[i], partial));
    }
    return a;
  }

  WordValues multiply(const WordValues& a, const WordValues& b) {
    WordValues sum(a.size(), zero());
    for (unsigned i = 0; i < a.size(); ++i) {
      WordValues low(a.size(), zero());
      WordValues high(a.size(), zero());
      for (unsigned j = 0; i + j < a.size(); ++j) {
        low[i + j] = builder_.CreateMul(a[i], b[j]);
        if (i + j + 1 < a.size()) high[i + j + 1] = callBuiltIn(builder_, "mul_hi", {a[i], b[j]});
      }
      sum = add(add(sum, low, builder_.getFalse()), high, builder_.getFalse());
    }
    return sum;
  }

  /// Moves whole words by each bit of the distance above 63, then bits between neighbours.
  WordValues shift() {
    bool left = instruction_.getOpcode() == Instruction::Shl;
    bool keepsSign = instruction_.getOpcode() == Instruction::AShr;
    WordValues value = words(0, keepsSign ? Extension::Sign : Extension::Zero);
    Value* distance = words(1).front();
    Value* fill = keepsSign ? builder_.CreateAShr(value.back(), 63) : zero();
    auto moved = [&](unsigned count) {
      WordValues result;
      for (unsigned i = 0; i < value.size(); ++i) {
        unsigned from = left ? i - count : i + count;
        result.push_back(from < value.size() ? value[from] : fill);
      }
      return result;
    };
    for (unsigned step = 1; step < value.size(); step *= 2)
      value = select(builder_.CreateIsNull(builder_.CreateAnd(distance, step * 64)), value, moved(step));

    Value* bits = builder_.CreateAnd(distance, 63);
    WordValues neighbours = moved(1);
    auto along = left ? Instruction::Shl : Instruction::LShr;
    auto against = left ? Instruction::LShr : Instruction::Shl;
    for (unsigned i = 0; i < value.size(); ++i) {
      // In two steps, because a shift by 64 is undefined.
      Value* incoming =
          builder_.CreateBinOp(against, builder_.CreateBinOp(against, neighbours[i], builder_.getInt64(1)),
                               builder_.CreateXor(bits, 63));
      value[i] = builder_.CreateOr(builder_.CreateBinOp(along, value[i], bits), incoming);
    }
    return value;
  }

  /// The highest word that differs decides, and only the top one has a sign.
  Value* compare(CmpInst::Predicate predicate, Value* left, Value* right) {
    Extension extension = CmpInst::isSigned(predicate) ? Extension::Sign : Extension::Zero;
    WordValues a = split(left, extension, wordCount(left->getType()));
    WordValues b = split(right, extension, a.size());
    Value* result = nullptr;
    for (unsigned i = 0; i < a.size(); ++i) {
      Value* here = builder_.CreateICmp(
          i + 1 == a.size() ? predicate : ICmpInst::getUnsignedPredicate(predicate), a[i], b[i]);
      result = result ? builder_.CreateSelect(builder_.CreateICmpEQ(a[i], b[i]), result, here) : here;
    }
    return result;
  }

  void switchOnIndex(SwitchInst& choice) {
    Value* index = builder_.getInt32(choice.getNumCases());
    for (auto option : choice.cases()) {
      ConstantInt* number = builder_.getInt32(option.getCaseIndex());
      index = builder_.CreateSelect(compare(CmpInst::ICMP_EQ, choice.getCondition(), option.getCaseValue()),
                                    number, index);
      option.setValue(number);
    }
    choice.setCondition(index);
  }

  void narrowIndices() {
    for (Use& index : instruction_.operands())
      if (isOddInteger(index->getType()))
        index.set(split(index, isa<GetElementPtrInst>(instruction_) ? Extension::Sign : Extension::Zero, 1)
                      .front());
  }

  Instruction& instruction_;
  Builder builder_;
};

/// A container may have more bytes than its integer, and those belong to a neighbour: a bit-field of 24 bits
/// is followed by the next member. So this makes one access for each power of two in the size.
void splitAccess(Instruction& access) {
  Type* type = getLoadStoreType(&access);
  const DataLayout& layout = access.getModule()->getDataLayout();
  uint64_t size = layout.getTypeStoreSize(type);
  if (!isOddInteger(type) || size == layout.getTypeStoreSize(containerOf(type))) return;

  Builder builder(&access);
  unsigned space = getLoadStoreAddressSpace(&access);
  Value* bytes = builder.CreatePointerCast(getLoadStorePointerOperand(&access),
                                           analysis::pointerTo(builder.getInt8Ty(), space));
  Value* loaded = Constant::getNullValue(type);
  for (uint64_t at = 0, length = 8; at < size; at += length) {
    while (length > size - at) length /= 2;
    Type* part = builder.getIntNTy(8 * length);
    Value* address = builder.CreatePointerCast(
        builder.CreateConstInBoundsGEP1_32(builder.getInt8Ty(), bytes, at), analysis::pointerTo(part, space));
    Align alignment = commonAlignment(getLoadStoreAlignment(&access), at);
    if (auto* store = dyn_cast<StoreInst>(&access)) {
      Value* value = builder.CreateZExtOrTrunc(builder.CreateLShr(store->getValueOperand(), 8 * at), part);
      builder.CreateAlignedStore(value, address, alignment, access.isVolatile());
    } else {
      Value* value = builder.CreateAlignedLoad(part, address, alignment, access.isVolatile());
      loaded = builder.CreateOr(builder.CreateShl(builder.CreateZExtOrTrunc(value, type), 8 * at), loaded);
    }
  }
  if (isa<LoadInst>(access)) access.replaceAllUsesWith(loaded);
  access.eraseFromParent();
}

}  // namespace

void expandOddIntegers(Function& function) {
  for (Instruction& instruction : make_early_inc_range(instructions(function)))
    if (isa<LoadInst, StoreInst>(instruction)) splitAccess(instruction);
  auto isOdd = [](const Value* value) { return isOddInteger(value->getType()); };
  for (Instruction& instruction : make_early_inc_range(instructions(function))) {
    if (!isOdd(&instruction) && none_of(instruction.operand_values(), isOdd)) continue;
    if (Value* replacement = Expander(instruction).run()) {
      instruction.replaceAllUsesWith(replacement);
      instruction.eraseFromParent();
    }
  }
}

}  // namespace oclc::targets::spirv
