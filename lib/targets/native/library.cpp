#include "targets/native/library.hpp"

#include <llvm/ADT/SetVector.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Bitcode/BitcodeWriter.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "analysis/llvm_version.hpp"

namespace oclc::targets::native {
namespace {

using namespace llvm;

/// Adds all that the constants refer to, and reads the bodies of the functions among them.
Error addReferences(SetVector<Constant*>& constants) {
  auto addOperands = [&](User& user) {
    for (Value* operand : user.operands())
      if (auto* constant = dyn_cast<Constant>(operand)) constants.insert(constant);
  };
  for (size_t done = 0; done < constants.size();) {
    Constant* constant = constants[done++];
    addOperands(*constant);
    if (auto* function = dyn_cast<Function>(constant)) {
      if (Error error = function->materialize()) return error;
      for_each(instructions(*function), addOperands);
    }
  }
  return Error::success();
}

GlobalValue* declareCopy(const GlobalValue& symbol, Module& module) {
  auto withAttributes = [](auto* copy, const auto* original) {
    copy->copyAttributesFrom(original);
    return copy;
  };
  Type* type = symbol.getValueType();
  const unsigned space = symbol.getAddressSpace();
  if (const auto* function = dyn_cast<Function>(&symbol))
    return withAttributes(
        Function::Create(function->getFunctionType(), symbol.getLinkage(), space, symbol.getName(), &module),
        function);
  if (const auto* variable = dyn_cast<GlobalVariable>(&symbol))
    return withAttributes(
        new GlobalVariable(module, type, variable->isConstant(), symbol.getLinkage(), nullptr,
                           symbol.getName(), nullptr, symbol.getThreadLocalMode(), space),
        variable);
  return withAttributes(GlobalAlias::create(type, space, symbol.getLinkage(), symbol.getName(), &module),
                        cast<GlobalAlias>(&symbol));
}

void defineCopy(const GlobalValue& symbol, ValueToValueMapTy& copies) {
  Value* copy = copies[&symbol];
  if (const auto* function = dyn_cast<Function>(&symbol)) {
    for (auto [argument, copied] : zip(function->args(), cast<Function>(copy)->args()))
      copies[&argument] = &copied;
    SmallVector<ReturnInst*> returns;
    CloneFunctionInto(cast<Function>(copy), function, copies, CloneFunctionChangeType::ClonedModule, returns);
  } else if (const auto* variable = dyn_cast<GlobalVariable>(&symbol)) {
    cast<GlobalVariable>(copy)->setInitializer(MapValue(variable->getInitializer(), copies));
  } else {
    cast<GlobalAlias>(copy)->setAliasee(MapValue(cast<GlobalAlias>(symbol).getAliasee(), copies));
  }
}

/// CloneModule would declare all the other symbols too. The library's flags, such as its wchar_t, stay
/// behind: they say nothing of its code, and may clash with a program's.
std::string bitcodeOf(const Module& library, const SetVector<Constant*>& wanted) {
  Module excerpt(library.getModuleIdentifier(), library.getContext());
  excerpt.setTargetTriple(library.getTargetTriple());
  excerpt.setDataLayout(library.getDataLayout());
  ValueToValueMapTy copies;
  std::vector<const GlobalValue*> definitions;
  for (const GlobalValue& symbol : library.global_values()) {
    if (!wanted.contains(const_cast<GlobalValue*>(&symbol))) continue;
    copies[&symbol] = declareCopy(symbol, excerpt);
    if (!symbol.isDeclaration()) definitions.push_back(&symbol);
  }
  for (const GlobalValue* symbol : definitions) defineCopy(*symbol, copies);
  StripDebugInfo(excerpt);

  SmallString<0> bitcode;
  BitcodeWriter writer(bitcode);
  writer.writeModule(excerpt);
  writer.writeStrtab();
  return bitcode.str().str();
}

}  // namespace

bool Library::mayName(StringRef symbol) {
  if (!file_) {
    auto file = MemoryBuffer::getFile(path_, /*IsText=*/false, /*RequiresNullTerminator=*/false);
    if (!file) return true;
    file_ = std::move(*file);
    if (auto modules = expectedToOptional(getBitcodeModuleList(*file_)); modules && !modules->empty())
      names_ = modules->front().getStrtab();
  }
  auto [known, isNew] = isNamed_.try_emplace(symbol);
  if (isNew) known->second = names_.empty() || names_.contains(symbol);
  return known->second;
}

Error Library::open(const Module& user) {
  if (module_) return Error::success();
  context_ = std::make_unique<LLVMContext>();
  analysis::useOpaquePointers(*context_);
  SMDiagnostic fault;
  module_ = getLazyIRFileModule(path_, fault, *context_, /*ShouldLazyLoadMetadata=*/true);
  if (!module_) return createStringError(inconvertibleErrorCode(), fault.getMessage());
  module_->setTargetTriple(user.getTargetTriple());
  module_->setDataLayout(user.getDataLayout());
  return Error::success();
}

Expected<std::unique_ptr<Module>> Library::extract(ArrayRef<StringRef> symbols, LLVMContext& context) {
  SetVector<Constant*> wanted;
  for (StringRef symbol : symbols) wanted.insert(module_->getNamedValue(symbol));
  for (GlobalVariable& variable : module_->globals())
    if (variable.hasAppendingLinkage()) wanted.insert(&variable);
  if (Error error = addReferences(wanted)) {
    module_.reset();  // The reader is in no state to go on.
    return error;
  }
  return parseBitcodeFile({bitcodeOf(*module_, wanted), path_}, context);
}

std::vector<Library*> librariesAt(const std::vector<std::string>& paths, Probes& probes) {
  std::vector<Library*> libraries;
  for (const std::string& path : paths) {
    std::shared_ptr<Library>& library = probes.libraries[path];
    if (!library) library = std::make_shared<Library>(path);
    libraries.push_back(library.get());
  }
  return libraries;
}

}  // namespace oclc::targets::native
