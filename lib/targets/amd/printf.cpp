#include "targets/amd/printf.hpp"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>

#include "analysis/address_spaces.hpp"
#include "analysis/unit.hpp"

// A call's record in the buffer is its number and then its arguments, each a multiple of four bytes. The
// driver finds the rest under that number: "NUMBER:COUNT:SIZE:...:FORMAT".
namespace oclc::targets::amd {
namespace {

constexpr unsigned slotBytes = 4;

/// The last letter of each conversion: "ds" for "%v4hld%% %5s".
std::string conversionsOf(llvm::StringRef format) {
  std::string letters;
  for (size_t i = format.find('%'); i < format.size(); i = format.find('%', i + 1)) {
    i = format.find_first_of("%cdiouxXfFeEgGaAsp", i + 1);
    if (i >= format.size()) break;
    if (format[i] != '%') letters += format[i];
  }
  return letters;
}

std::string escaped(llvm::StringRef format) {
  constexpr llvm::StringLiteral controls = "\a\b\f\n\r\v";
  std::string text;
  for (char c : format) {
    size_t control = controls.find(c);
    text += c == ':'                    ? "\\72"
            : control < controls.size() ? std::string{'\\', "abfnrv"[control]}
                                        : std::string(1, c);
  }
  return text;
}

/// Returns null for a string that is no literal.
llvm::Value* fieldFor(llvm::Value* argument, char conversion, llvm::IRBuilder<>& builder) {
  llvm::Type* type = argument->getType();
  if (conversion == 's' && type->isPointerTy()) {
    llvm::StringRef literal;
    if (!llvm::getConstantStringInfo(argument, literal)) return nullptr;
    std::string padded = literal.str() + '\0';
    padded.resize(llvm::alignTo(padded.size(), slotBytes),
                  '\xff');  // A word of zeros would be a null pointer.
    return llvm::ConstantDataArray::getString(builder.getContext(), padded, /*AddNull=*/false);
  }
  if (type->isHalfTy()) return builder.CreateFPExt(argument, builder.getFloatTy());
  const llvm::DataLayout& layout = builder.GetInsertBlock()->getModule()->getDataLayout();
  if (layout.getTypeAllocSize(type) % slotBytes == 0) return argument;
  return builder.CreateIntCast(argument, type->getWithNewBitWidth(32),
                               !llvm::StringRef("ouxX").contains(conversion));
}

/// Returns false where a string is no literal.
bool lower(llvm::CallInst& call, llvm::NamedMDNode& formats) {
  llvm::Module& module = *call.getModule();
  llvm::IRBuilder<> builder(&call);
  llvm::StringRef format;
  if (!llvm::getConstantStringInfo(call.getArgOperand(0), format)) return false;
  unsigned number = formats.getNumOperands() + 1;
  std::vector<llvm::Value*> fields{builder.getInt32(number)};
  std::vector<uint64_t> offsets{0, slotBytes};
  std::string sizes;
  std::string conversions = conversionsOf(format);
  for (auto [conversion, argument] : llvm::zip(conversions, llvm::drop_begin(call.args()))) {
    llvm::Value* field = fields.emplace_back(fieldFor(argument, conversion, builder));
    if (!field) return false;
    uint64_t size = module.getDataLayout().getTypeAllocSize(field->getType());
    offsets.push_back(offsets.back() + size);
    sizes += std::to_string(size) + ":";
  }
  std::string entry =
      std::to_string(number) + ":" + std::to_string(fields.size() - 1) + ":" + sizes + escaped(format);
  formats.addOperand(llvm::MDNode::get(module.getContext(), llvm::MDString::get(module.getContext(), entry)));

  llvm::FunctionCallee allocate = module.getOrInsertFunction(
      "__printf_alloc", builder.getPtrTy(analysis::globalSpace), builder.getInt32Ty());
  llvm::Value* record = builder.CreateCall(allocate, builder.getInt32(offsets.back()));
  llvm::Value* hasRoom = builder.CreateIsNotNull(record);
  call.replaceAllUsesWith(builder.CreateSExt(builder.CreateNot(hasRoom), call.getType()));
  builder.SetInsertPoint(llvm::SplitBlockAndInsertIfThen(hasRoom, &call, /*Unreachable=*/false));
  for (auto [field, offset] : llvm::zip(fields, offsets))
    builder.CreateAlignedStore(field, builder.CreateConstGEP1_64(builder.getInt8Ty(), record, offset),
                               llvm::Align(slotBytes));
  call.eraseFromParent();
  return true;
}

}  // namespace

void lowerPrintf(llvm::Module& module, Diagnostics& diagnostics) {
  llvm::Function* printf = module.getFunction("printf");
  if (!printf || !printf->isDeclaration()) return;
  for (llvm::User* user : llvm::make_early_inc_range(printf->users()))
    if (auto* call = llvm::dyn_cast<llvm::CallInst>(user);
        call && !lower(*call, *module.getOrInsertNamedMetadata("llvm.printf.fmts")))
      diagnostics.error("printf", analysis::locationOf(*call),
                        "AMD's printf takes only string literals, as its format and for %s");
}

}  // namespace oclc::targets::amd
