#include "targets/nvidia/printf.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>

#include "analysis/unit.hpp"
#include "targets/nvidia/address_spaces.hpp"
#include "targets/nvidia/printf_format.hpp"

namespace oclc::targets::nvidia {
namespace {

/// vprintf reads no more than this.
constexpr unsigned argumentLimit = 32;

bool isText(const llvm::GlobalVariable& variable) {
  const llvm::Type* type = variable.getValueType();
  while (type->isArrayTy()) type = type->getArrayElementType();
  return variable.getAddressSpace() == constantSpace && variable.hasInitializer() && type->isIntegerTy(8);
}

class PrintfLowering {
 public:
  PrintfLowering(llvm::Module& module, const llvm::Function& printf)
      : module_(module),
        pointer_(llvm::PointerType::get(module.getContext(), genericSpace)),
        vprintf_(module.getOrInsertFunction(driverPrintf, llvm::Type::getInt32Ty(module.getContext()),
                                            pointer_, pointer_)) {
    auto isPrintf = [&](const llvm::User* user) {
      const auto* call = llvm::dyn_cast<llvm::CallInst>(user);
      return call && call->getCalledOperand() == &printf;
    };
    for (llvm::GlobalVariable& variable : module.globals())
      if (isText(variable) && !llvm::all_of(variable.users(), isPrintf)) escaping_.push_back(&variable);
  }

  void lower(llvm::CallInst& call, Diagnostics& diagnostics) {
    llvm::IRBuilder<> builder(&call);
    llvm::Value* status = builder.getInt32(0);
    llvm::SmallVector<llvm::Value*> values;
    auto print = [&](llvm::Value* format) {
      status = builder.CreateOr(status, builder.CreateCall(vprintf_, {format, pack(builder, values)}));
      values.clear();
    };
    auto arguments = llvm::drop_begin(call.args());
    llvm::StringRef format;
    if (llvm::getConstantStringInfo(call.getArgOperand(0), format)) {
      std::string text;
      const llvm::Use* next = arguments.begin();
      for (const FormatPiece& piece : splitFormat(format)) {
        text += piece.text;
        if (next == arguments.end() || piece.conversion.empty()) continue;
        for (llvm::Value* lane : lanesOf(builder, *next++, piece)) {
          if (values.size() == argumentLimit) print(literal(std::exchange(text, "")));
          values.push_back(lane);
          text += piece.conversion + ",";
        }
        text.pop_back();
      }
      print(literal(text));
    } else {
      auto isVector = [](const llvm::Value* value) { return value->getType()->isVectorTy(); };
      if (llvm::any_of(arguments, isVector) || call.arg_size() - 1 > argumentLimit)
        diagnostics.error("printf", analysis::locationOf(call),
                          "'printf' needs a string literal as its format to print a vector or more than " +
                              std::to_string(argumentLimit) + " values");
      for (llvm::Value* argument : arguments) values.push_back(promote(builder, argument));
      print(generic(builder, call.getArgOperand(0)));
    }
    // vprintf returns a count or a negative number, and OpenCL's printf 0 or -1.
    call.replaceAllUsesWith(builder.CreateAShr(status, 31));
    call.eraseFromParent();
  }

 private:
  llvm::SmallVector<llvm::Value*> lanesOf(llvm::IRBuilder<>& builder, llvm::Value* value,
                                          const FormatPiece& piece) {
    auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(value->getType());
    if (!vector) return {promote(builder, value)};
    llvm::SmallVector<llvm::Value*> lanes;
    for (uint64_t index = 0; index < std::clamp(piece.lanes, 1U, vector->getNumElements()); ++index) {
      llvm::Value* lane = builder.CreateExtractElement(value, index);
      if (vector->isIntOrIntVectorTy() && vector->getScalarSizeInBits() < 32)
        lane = builder.CreateIntCast(lane, builder.getInt32Ty(),
                                     llvm::StringRef("di").contains(piece.conversion.back()));
      lanes.push_back(promote(builder, lane));
    }
    return lanes;
  }

  llvm::Value* promote(llvm::IRBuilder<>& builder, llvm::Value* value) {
    llvm::Type* type = value->getType();
    // Without cl_khr_fp64, Clang leaves a float as it is.
    if (type->isFloatingPointTy()) return builder.CreateFPExt(value, builder.getDoubleTy());
    return type->isPointerTy() ? generic(builder, value) : value;
  }

  /// PTX has no generic pointer to constant memory once a kernel takes a constant buffer. So strings are
  /// copied to global memory, and a pointer that is known only at run time is looked for in each.
  llvm::Value* generic(llvm::IRBuilder<>& builder, llvm::Value* pointer) {
    if (pointer->getType()->getPointerAddressSpace() != constantSpace)
      return builder.CreatePointerBitCastOrAddrSpaceCast(pointer, pointer_);
    if (auto* text = llvm::dyn_cast<llvm::GlobalVariable>(pointer->stripPointerCasts());
        text && isText(*text))
      return copyOf(*text);

    llvm::Value* address = builder.CreatePtrToInt(pointer, builder.getInt64Ty());
    llvm::Value* result = builder.CreateIntToPtr(address, pointer_);
    for (llvm::GlobalVariable* text : escaping_) {
      llvm::Value* offset = builder.CreateSub(address, builder.CreatePtrToInt(text, builder.getInt64Ty()));
      llvm::Value* size = builder.getInt64(module_.getDataLayout().getTypeAllocSize(text->getValueType()));
      result = builder.CreateSelect(builder.CreateICmpULT(offset, size),
                                    builder.CreateGEP(builder.getInt8Ty(), copyOf(*text), offset), result);
    }
    return result;
  }

  llvm::Constant* copyOf(llvm::GlobalVariable& text) { return inGlobalMemory(text.getInitializer()); }

  llvm::Constant* literal(llvm::StringRef text) {
    return inGlobalMemory(llvm::ConstantDataArray::getString(module_.getContext(), text));
  }

  llvm::Constant* inGlobalMemory(llvm::Constant* text) {
    llvm::GlobalVariable*& copy = copies_[text];
    if (!copy)
      copy = new llvm::GlobalVariable(module_, text->getType(), /*isConstant=*/true,
                                      llvm::GlobalValue::InternalLinkage, text, "$text", nullptr,
                                      llvm::GlobalValue::NotThreadLocal, globalSpace);
    return llvm::ConstantExpr::getPointerBitCastOrAddrSpaceCast(copy, pointer_);
  }

  llvm::Value* pack(llvm::IRBuilder<>& builder, llvm::ArrayRef<llvm::Value*> values) {
    if (values.empty()) return llvm::ConstantPointerNull::get(pointer_);
    llvm::SmallVector<llvm::Type*> types;
    for (const llvm::Value* value : values) types.push_back(value->getType());
    llvm::StructType* layout = llvm::StructType::get(module_.getContext(), types);
    llvm::BasicBlock& entry = builder.GetInsertBlock()->getParent()->getEntryBlock();
    llvm::AllocaInst* buffer = llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(layout);
    for (unsigned index = 0; index < values.size(); ++index)
      builder.CreateStore(values[index], builder.CreateStructGEP(layout, buffer, index));
    return builder.CreatePointerCast(buffer, pointer_);
  }

  llvm::Module& module_;
  llvm::PointerType* pointer_;
  llvm::FunctionCallee vprintf_;
  std::vector<llvm::GlobalVariable*> escaping_;  ///< The strings that a pointer variable may point into.
  llvm::DenseMap<const llvm::Constant*, llvm::GlobalVariable*> copies_;
};

}  // namespace

void lowerPrintf(llvm::Module& module, Diagnostics& diagnostics) {
  llvm::Function* printf = module.getFunction("printf");
  if (!printf || !printf->isDeclaration()) return;
  PrintfLowering lowering(module, *printf);
  for (llvm::User* user : llvm::make_early_inc_range(printf->users()))
    if (auto* call = llvm::dyn_cast<llvm::CallInst>(user)) lowering.lower(*call, diagnostics);
}

}  // namespace oclc::targets::nvidia
