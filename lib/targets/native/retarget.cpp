#include "targets/native/retarget.hpp"

#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Verifier.h>

#include "analysis/llvm_version.hpp"
#include "bundle/text.hpp"
#include "job/result.hpp"
#include "targets/common/passes.hpp"
#include "targets/native/address_spaces.hpp"
#include "targets/native/mangling.hpp"

namespace oclc::targets::native {
namespace {

using llvm::Attribute;

struct Convention {
  bool isAmd;
  SpaceMap spaces;
  SpaceMap pointers;
};

// AMD's private and local pointers have 32 bits, while the module's sizes and offsets count on 64. So they
// become generic pointers, and the optimizer narrows those that it can.
constexpr Convention amd{true, {5, 1, 4, 3, 0}, {0, 1, 4, 0, 0}};
constexpr Convention nvidia{false, {0, 1, 4, 3, 0}, {0, 1, 4, 3, 0}};

/// Libraries have opaque pointers, which a context with typed ones cannot read.
std::unique_ptr<llvm::Module> copyInto(llvm::LLVMContext& context, const llvm::Module& module) {
  std::string bitcode;
  llvm::raw_string_ostream stream(bitcode);
  llvm::WriteBitcodeToFile(module, stream);
  analysis::useOpaquePointers(context);
  return llvm::cantFail(llvm::parseBitcodeFile({stream.str(), module.getModuleIdentifier()}, context));
}

llvm::StringRef argumentText(const llvm::Function& kernel, const char* kind, unsigned index) {
  const llvm::MDNode* list = kernel.getMetadata(kind);
  const auto* text = list && index < list->getNumOperands()
                         ? llvm::dyn_cast<llvm::MDString>(list->getOperand(index))
                         : nullptr;
  return text ? text->getString() : "";
}

/// What a driver passes to a kernel.
struct Entry {
  std::string name;
  std::vector<llvm::Type*> parameters;
  llvm::AttributeList attributes;
};

Entry entryOf(const llvm::Function& kernel, const Convention& convention) {
  llvm::LLVMContext& context = kernel.getContext();
  Entry entry{kernel.getName().str(), {}, kernel.getAttributes().removeFnAttributes(context)};
  for (const llvm::Argument& argument : kernel.args()) {
    unsigned index = argument.getArgNo();
    llvm::Type* type = argument.getType();
    llvm::StringRef typeName = argumentText(kernel, "kernel_arg_base_type", index);
    bool isImage = bundle::startsWith(typeName, "image") && !typeName.contains('*');
    if (convention.isAmd && argument.hasByValAttr())
      entry.attributes =
          entry.attributes.removeParamAttribute(context, index, Attribute::ByVal)
              .addParamAttribute(context, {index},
                                 Attribute::getWithByRefType(context, argument.getParamByValType()));
    if (type->isPointerTy()) {
      bool isConstant = convention.isAmd && (isImage || argument.hasByValAttr());
      type = llvm::PointerType::get(
          context,
          convention.spaces.at(isConstant ? analysis::spirConstantSpace : type->getPointerAddressSpace()));
    }
    entry.parameters.push_back(type);
  }
  return entry;
}

void markKernel(llvm::Function& kernel, const Convention& convention) {
  if (!convention.isAmd) return kernel.setCallingConv(llvm::CallingConv::PTX_Kernel);
  kernel.setCallingConv(llvm::CallingConv::AMDGPU_KERNEL);
  std::string range = "1,256";  // What ROCm gives a kernel that requires no size.
  if (const llvm::MDNode* required = kernel.getMetadata("reqd_work_group_size")) {
    uint64_t size = 1;
    for (const llvm::MDOperand& length : required->operands())
      size *= llvm::mdconst::extract<llvm::ConstantInt>(length)->getZExtValue();
    range = std::to_string(size) + "," + std::to_string(size);
  }
  kernel.addFnAttr("amdgpu-flat-work-group-size", range);
}

/// Leaves the old kernel as a plain function, which a new one calls.
void addKernel(llvm::Module& module, const Entry& entry, const Convention& convention) {
  llvm::Function& body = *module.getFunction(entry.name);
  auto* type = llvm::FunctionType::get(body.getReturnType(), entry.parameters, /*isVarArg=*/false);
  auto* kernel = llvm::Function::Create(type, llvm::GlobalValue::ExternalLinkage, "", module);
  kernel->takeName(&body);
  kernel->setAttributes(entry.attributes);
  kernel->addFnAttr(Attribute::Convergent);
  kernel->addFnAttr(Attribute::NoUnwind);
  kernel->copyMetadata(&body, 0);
  markKernel(*kernel, convention);

  body.setMetadata("kernel_arg_addr_space", nullptr);
  body.setLinkage(llvm::GlobalValue::InternalLinkage);
  body.setName(entry.name + "_body");
  body.removeFnAttr(Attribute::NoInline);
  body.addFnAttr(Attribute::AlwaysInline);
  llvm::IRBuilder<> builder(llvm::BasicBlock::Create(module.getContext(), "", kernel));
  std::vector<llvm::Value*> arguments;
  for (auto [given, wanted] : llvm::zip(kernel->args(), body.args()))
    arguments.push_back(given.getType()->isPointerTy() ? builder.CreatePointerCast(&given, wanted.getType())
                                                       : &given);
  builder.CreateCall(&body, arguments);
  builder.CreateRetVoid();
}

/// SPIR-V does not tell which functions hold a barrier, so any may.
void makePlain(llvm::Function& function) {
  copyByValueArguments(function);
  for (llvm::Argument& argument : function.args()) argument.removeAttr(Attribute::StructRet);
  function.setCallingConv(llvm::CallingConv::C);
  function.removeFnAttr(Attribute::OptimizeNone);
  function.addFnAttr(Attribute::Convergent);
  for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    if (call && call->isLifetimeStartOrEnd()) {
      call->eraseFromParent();
    } else if (call && !llvm::isa<llvm::IntrinsicInst>(call)) {
      call->setCallingConv(llvm::CallingConv::C);
      call->setAttributes({});
    }
  }
}

void placeAllocas(llvm::Function& function, unsigned space) {
  for (llvm::Instruction& instruction : llvm::make_early_inc_range(llvm::instructions(function))) {
    auto* old = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
    if (!old || old->getAddressSpace() == space) continue;
    llvm::IRBuilder<> builder(old);
    llvm::AllocaInst* placed = builder.CreateAlloca(old->getAllocatedType(), space, old->getArraySize());
    placed->setAlignment(old->getAlign());
    old->replaceAllUsesWith(builder.CreateAddrSpaceCast(placed, old->getType()));
    old->eraseFromParent();
  }
}

void renameBuiltins(llvm::Module& module, const Convention& convention) {
  // Clang names address space 0 only where it is not the private one.
  auto mapSpace = [&](MangledSpace spir) {
    unsigned space = spir > analysis::spirGenericSpace
                         ? *spir
                         : convention.spaces[spir.value_or(analysis::spirPrivateSpace)];
    return space != 0 || convention.isAmd ? MangledSpace(space) : std::nullopt;
  };
  // A new name may be the old name of another.
  std::vector<std::pair<llvm::Function*, std::string>> renamed;
  for (llvm::Function& function : module)
    if (function.isDeclaration() && !function.isIntrinsic()) {
      renamed.emplace_back(&function, remangle(function.getName(), mapSpace));
      function.setName("");
    }
  for (auto& [function, name] : renamed) {
    llvm::Function* same = module.getFunction(name);
    if (same && same->isDeclaration()) {
      function->replaceAllUsesWith(same);
      function->eraseFromParent();
    } else {
      if (same) same->setName(name + "_own");
      function->setName(name);
    }
  }
}

void retarget(llvm::Module& module, const llvm::TargetMachine& machine) {
  const Convention& convention = machine.getTargetTriple().isAMDGCN() ? amd : nvidia;
  std::vector<Entry> entries;
  for (llvm::Function& function : module) {
    if (analysis::isKernel(function)) entries.push_back(entryOf(function, convention));
    if (!function.isIntrinsic()) makePlain(function);
  }
  llvm::StripDebugInfo(module);  // The new kernels would have none, and the variables have moved.
  moveAddressSpaces(module, convention.spaces, convention.pointers);
  module.setTargetTriple(analysis::tripleArgument(machine.getTargetTriple().str()));
  module.setDataLayout(machine.createDataLayout());
  for (llvm::Function& function : module)
    placeAllocas(function, convention.spaces[analysis::spirPrivateSpace]);
  renameBuiltins(module, convention);
  for (const Entry& entry : entries) addKernel(module, entry, convention);
}

}  // namespace

MachineModule::MachineModule(analysis::Unit& unit, Machine& machine, Diagnostics& diagnostics)
    : module_(unit.module.get()) {
  llvm::Triple triple(module_->getTargetTriple());
  if (!triple.isSPIR() && !analysis::hasTypedPointers(module_->getContext())) return;
  if (triple.isArch32Bit()) {
    diagnostics.error("address-bits", {}, "this SPIR-V has 32-bit addresses, and the target has 64-bit ones");
    return;
  }
  context_ = std::make_unique<llvm::LLVMContext>();
  copy_ = copyInto(*context_, *module_);
  module_ = copy_.get();
  if (!triple.isSPIR()) return;
  retarget(*module_, machine.target());
  std::string fault;
  llvm::raw_string_ostream stream(fault);
  if (llvm::verifyModule(*module_, &stream))
    diagnostics.fail(Status::Crash, rules::crash,
                     "oclc made an invalid module of this SPIR-V: " + stream.str());
}

}  // namespace oclc::targets::native
