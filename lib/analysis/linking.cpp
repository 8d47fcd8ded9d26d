#include <llvm/ADT/SmallPtrSet.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Linker/Linker.h>

#include "analysis/program.hpp"
#include "analysis/unit.hpp"

namespace oclc::analysis {
namespace {

using namespace llvm;

/// Whether two modules' types agree. Structs get new names in each module, so those do not count.
bool haveOneShape(const Type* a, const Type* b) {
  if (a == b) return true;
  if (a->getTypeID() != b->getTypeID()) return false;
  if (a->isPointerTy()) return a->getPointerAddressSpace() == b->getPointerAddressSpace();
  // 'extern constant int table[];' has no length.
  if (a->isArrayTy() && a->getArrayNumElements() && b->getArrayNumElements() &&
      a->getArrayNumElements() != b->getArrayNumElements())
    return false;
  if (!a->isAggregateType() && !a->isFunctionTy()) return false;
  return std::equal(a->subtype_begin(), a->subtype_end(), b->subtype_begin(), b->subtype_end(), haveOneShape);
}

void checkAgreement(const GlobalObject& first, const GlobalObject& second, Diagnostics& diagnostics) {
  if (first.hasLocalLinkage() || second.hasLocalLinkage() || !isUserDefined(first) || !isUserDefined(second))
    return;
  std::string name = "'" + sourceName(second) + "'";
  if (first.isStrongDefinitionForLinker() && second.isStrongDefinitionForLinker())
    diagnostics.error("duplicate-symbol", locationOf(second), name + " is defined twice")
        .note("the other definition", locationOf(first));
  else if (isa<Function>(first) != isa<Function>(second) ||
           first.getAddressSpace() != second.getAddressSpace() ||
           ((isa<Function>(first) || first.isDeclaration() == second.isDeclaration()) &&
            !haveOneShape(first.getValueType(), second.getValueType())))
    diagnostics.error("conflicting-types", locationOf(second), name + " has conflicting types")
        .note("the other declaration", locationOf(first));
}

/// The linker lists each module's language version, and the translator accepts only one.
void keepHighestVersion(Module& module, StringRef name) {
  NamedMDNode* versions = module.getNamedMetadata(name);
  if (!versions || versions->getNumOperands() < 2) return;
  auto part = [](const MDNode* node, unsigned i) {
    return mdconst::extract<ConstantInt>(node->getOperand(i))->getZExtValue();
  };
  MDNode* highest = *std::max_element(versions->op_begin(), versions->op_end(), [&](MDNode* a, MDNode* b) {
    return std::pair(part(a, 0), part(a, 1)) < std::pair(part(b, 0), part(b, 1));
  });
  versions->clearOperands();
  versions->addOperand(highest);
}

constexpr StringLiteral builtInsList = "oclc.built-ins";

void checkBuiltInsStay(const Module& module, Diagnostics& diagnostics) {
  const NamedMDNode* list = module.getNamedMetadata(builtInsList);
  if (!list) return;
  for (const MDNode* entry : list->operands()) {
    const Function* function = module.getFunction(cast<MDString>(entry->getOperand(0))->getString());
    if (function && !function->isDeclaration() && !function->hasLocalLinkage())
      diagnostics
          .error("duplicate-symbol", locationOf(*function),
                 "'" + sourceName(*function) + "' would replace the built-in function in '" +
                     cast<MDString>(entry->getOperand(1))->getString().str() + "'")
          .note("rename it, or make it static");
  }
}

struct LinkerErrors : DiagnosticHandler {
  explicit LinkerErrors(Diagnostics& diagnostics) : diagnostics(diagnostics) {}
  bool handleDiagnostics(const DiagnosticInfo& info) override {
    if (info.getSeverity() != DS_Error) return true;
    std::string message;
    raw_string_ostream stream(message);
    DiagnosticPrinterRawOStream printer(stream);
    info.print(printer);
    diagnostics.error("link", {}, message);
    return true;
  }
  Diagnostics& diagnostics;
};

}  // namespace

Symbols reachableFrom(ArrayRef<GlobalObject*> roots) {
  Symbols symbols(roots.begin(), roots.end());
  SmallPtrSet<Constant*, 32> seen;
  SmallVector<Constant*> constants;
  auto addOperands = [&](User& user) {
    for (Value* operand : user.operands())
      if (auto* constant = dyn_cast_or_null<Constant>(operand);
          constant && !isa<ConstantData>(constant) && seen.insert(constant).second)
        constants.push_back(constant);
  };
  for (size_t i = 0; i < symbols.size(); ++i) {
    addOperands(*symbols[i]);
    if (auto* function = dyn_cast<Function>(symbols[i]))
      for (Instruction& instruction : instructions(*function)) addOperands(instruction);
    while (!constants.empty()) {
      Constant* constant = constants.pop_back_val();
      if (auto* symbol = dyn_cast<GlobalObject>(constant))
        symbols.insert(symbol);
      else
        addOperands(*constant);
    }
  }
  return symbols;
}

void protectBuiltIns(Module& module) {
  LLVMContext& context = module.getContext();
  for (const Function& function : module)
    if (function.isDeclaration() && !isUserDefined(function))
      module.getOrInsertNamedMetadata(builtInsList)
          ->addOperand(MDNode::get(context, {MDString::get(context, function.getName()),
                                             MDString::get(context, module.getSourceFileName())}));
}

void link(Module& module, std::unique_ptr<Module> other, Diagnostics& diagnostics) {
  for (const GlobalObject& second : other->global_objects())
    if (const auto* first = dyn_cast_or_null<GlobalObject>(module.getNamedValue(second.getName())))
      checkAgreement(*first, second, diagnostics);
  if (diagnostics.failed()) return;
  LLVMContext& context = module.getContext();
  std::unique_ptr<DiagnosticHandler> previous = context.getDiagnosticHandler();
  context.setDiagnosticHandler(std::make_unique<LinkerErrors>(diagnostics));
  Linker::linkModules(module, std::move(other));
  context.setDiagnosticHandler(std::move(previous));
  checkBuiltInsStay(module, diagnostics);
  keepHighestVersion(module, "opencl.ocl.version");
  keepHighestVersion(module, "opencl.spir.version");
}

void keepOnlyKernels(Module& module) {
  for (GlobalAlias& alias : make_early_inc_range(module.aliases())) {
    alias.replaceAllUsesWith(alias.getAliasee());
    alias.eraseFromParent();
  }
  std::vector<GlobalObject*> kernels;
  for (Function& function : module)
    if (isKernel(function)) kernels.push_back(&function);
  Symbols reached = reachableFrom(kernels);

  std::vector<GlobalObject*> dead;
  for (GlobalObject& symbol : module.global_objects()) {
    auto* function = dyn_cast<Function>(&symbol);
    symbol.setComdat(nullptr);
    if (!reached.count(&symbol)) {
      dead.push_back(&symbol);
      function ? function->dropAllReferences() : symbol.dropAllReferences();
    } else if (!symbol.isDeclaration() && !symbol.hasLocalLinkage() && !(function && isKernel(*function))) {
      symbol.setLinkage(GlobalValue::InternalLinkage);
    }
  }
  for (GlobalObject* symbol : dead) {
    symbol->removeDeadConstantUsers();
    symbol->eraseFromParent();
  }
}

}  // namespace oclc::analysis
