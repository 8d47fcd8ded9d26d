#include "targets/native/libraries.hpp"

#include <llvm/ADT/StringSet.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/SourceMgr.h>

#include <set>

#include "analysis/unit.hpp"
#include "system/files.hpp"
#include "targets/native/diagnostics.hpp"
#include "targets/native/mangling.hpp"

namespace oclc::targets::native {
namespace {

bool isImport(const llvm::GlobalValue& symbol) {
  const auto* function = llvm::dyn_cast<llvm::Function>(&symbol);
  return symbol.isDeclaration() && !symbol.use_empty() && !(function && function->isIntrinsic());
}

/// For AMD, Clang 21 no longer writes the generic address space into names, and older libraries have it.
std::string otherSpelling(llvm::StringRef name) {
  return remangle(name, [](MangledSpace space) {
    return !space ? MangledSpace(0) : *space ? space : std::nullopt;
  });
}

/// A bitcode file whose function bodies are read only as they are linked.
class Library {
 public:
  explicit Library(std::string path) : path_(std::move(path)) {}

  /// Opening reads thousands of declarations, and the file's table of names mostly shows that to be needless.
  bool mayDefine(llvm::StringRef name) {
    if (!file_) {
      auto file = llvm::MemoryBuffer::getFile(path_, /*IsText=*/false, /*RequiresNullTerminator=*/false);
      if (!file) return true;
      file_ = std::move(*file);
      if (auto modules = llvm::expectedToOptional(llvm::getBitcodeModuleList(*file_));
          modules && !modules->empty())
        names_ = modules->front().getStrtab();
    }
    name.consume_front("original.");
    auto isListed = [&](llvm::StringRef spelling) {
      return !imports_.contains(spelling) && names_.contains(spelling);
    };
    return names_.empty() || isListed(name) || isListed(otherSpelling(name));
  }

  bool open(const llvm::Module& user, Diagnostics& diagnostics) {
    if (module_) return true;
    llvm::SMDiagnostic error;
    module_ = llvm::getLazyIRFileModule(path_, error, user.getContext(), /*ShouldLazyLoadMetadata=*/true);
    if (!module_) {
      Diagnostic& fault = diagnostics.fail(Status::Missing, "library",
                                           "cannot read '" + path_ + "': " + error.getMessage().str());
      if (system::isFile(path_))
        fault.note("the library must come from LLVM " + std::to_string(LLVM_VERSION_MAJOR) +
                   " or an older one");
      return false;
    }
    for (const llvm::GlobalValue& symbol : module_->global_values())
      if (symbol.isDeclaration()) imports_.insert(symbol.getName());
    module_->setTargetTriple(user.getTargetTriple());
    module_->setDataLayout(user.getDataLayout());
    return true;
  }

  void matchSpelling(llvm::Module& user) const {
    for (llvm::Function& function : user) {
      if (!isImport(function) || module_->getFunction(function.getName())) continue;
      std::string other = otherSpelling(function.getName());
      if (module_->getFunction(other) && !user.getFunction(other)) function.setName(other);
    }
  }

  /// A function that corrects this library's own calls that one as "original.NAME".
  void offerOriginals(const llvm::Module& user) const {
    for (const llvm::Function& function : user)
      if (llvm::StringRef name = function.getName(); isImport(function) && name.consume_front("original."))
        if (llvm::Function* original = module_->getFunction(name)) original->setName(function.getName());
  }

  bool serves(const llvm::Module& user) const {
    return llvm::any_of(user.global_values(), [&](const llvm::GlobalValue& wanted) {
      const llvm::GlobalValue* found = isImport(wanted) ? module_->getNamedValue(wanted.getName()) : nullptr;
      return found && !found->isDeclarationForLinker() && !found->hasLocalLinkage();
    });
  }

  /// Linking uses the library up: it must be opened again.
  bool linkInto(llvm::Module& user, Diagnostics& diagnostics) {
    if (llvm::Error error = module_->materializeMetadata()) {
      diagnostics.fail(Status::Missing, "library",
                       "cannot read '" + path_ + "': " + toString(std::move(error)));
      return false;
    }
    // The library's flags, such as its wchar_t, say nothing of its code, and may clash with the module's.
    for (const char* name : {"llvm.module.flags", "llvm.ident", "opencl.ocl.version"})
      if (llvm::NamedMDNode* node = module_->getNamedMetadata(name)) module_->eraseNamedMetadata(node);
    return !llvm::Linker::linkModules(user, std::move(module_), llvm::Linker::LinkOnlyNeeded);
  }

 private:
  std::string path_;
  std::unique_ptr<llvm::MemoryBuffer> file_;
  llvm::StringRef names_;  ///< Those of all its symbols, with nothing between them.
  llvm::StringSet<> imports_;
  std::unique_ptr<llvm::Module> module_;
};

llvm::StringSet<> importsOf(const llvm::Module& module) {
  llvm::StringSet<> names;
  for (const llvm::GlobalValue& symbol : module.global_values())
    if (isImport(symbol)) names.insert(symbol.getName());
  return names;
}

void adopt(llvm::GlobalValue& symbol, const llvm::Function* kernel) {
  auto* function = llvm::dyn_cast<llvm::Function>(&symbol);
  // A library's own kernels, such as those that enqueue_kernel needs, stay visible to the driver.
  if (symbol.hasAppendingLinkage() || (function && analysis::isKernel(*function))) return;
  symbol.setLinkage(llvm::GlobalValue::InternalLinkage);
  if (auto* object = llvm::dyn_cast<llvm::GlobalObject>(&symbol)) object->setComdat(nullptr);
  if (!function || !kernel) return;
  for (const char* name : {"denormal-fp-math", "denormal-fp-math-f32"}) {
    function->removeFnAttr(name);
    if (kernel->hasFnAttribute(name)) function->addFnAttr(kernel->getFnAttribute(name));
  }
}

/// Code from SPIR-V has its own address spaces for images, events and some pointers.
void matchCalls(llvm::Function& function) {
  llvm::FunctionType* type = function.getFunctionType();
  auto arePointersOrSame = [](llvm::Type* a, llvm::Type* b) {
    return a == b || (a->isPointerTy() && b->isPointerTy());
  };
  for (llvm::User* user : llvm::make_early_inc_range(function.users())) {
    auto* call = llvm::dyn_cast<llvm::CallInst>(user);
    if (!call || call->getCalledOperand() != &function || call->getFunctionType() == type) continue;
    llvm::ArrayRef<llvm::Type*> given = call->getFunctionType()->subtypes();
    if (!std::equal(given.begin(), given.end(), type->subtype_begin(), type->subtype_end(),
                    arePointersOrSame))
      continue;
    llvm::IRBuilder<> builder(call);
    auto cast = [&](llvm::Value* value, llvm::Type* wanted) {
      return value->getType() == wanted ? value : builder.CreateAddrSpaceCast(value, wanted);
    };
    std::vector<llvm::Value*> arguments;
    for (auto [argument, wanted] : llvm::zip(call->args(), type->params()))
      arguments.push_back(cast(argument, wanted));
    call->replaceAllUsesWith(cast(builder.CreateCall(&function, arguments), call->getType()));
    call->eraseFromParent();
  }
}

/// The imports that a value is, or is built from.
void collectImports(const llvm::Value& value, std::vector<const llvm::GlobalValue*>& imports) {
  if (const auto* symbol = llvm::dyn_cast<llvm::GlobalValue>(&value)) {
    if (isImport(*symbol)) imports.push_back(symbol);
  } else if (const auto* constant = llvm::dyn_cast<llvm::Constant>(&value)) {
    for (const llvm::Use& operand : constant->operands()) collectImports(*operand, imports);
  }
}

}  // namespace

bool linkLibraries(llvm::Module& module, const std::vector<std::string>& paths, Diagnostics& diagnostics) {
  DiagnosticCapture capture(module.getContext(), diagnostics);
  llvm::StringSet<> own;
  for (const llvm::GlobalValue& symbol : module.global_values())
    if (!symbol.isDeclaration() && !symbol.hasLocalLinkage()) own.insert(symbol.getName());

  std::vector<Library> libraries(paths.begin(), paths.end());
  // The imports that each library was last asked for, so that it is opened again only for new ones.
  std::vector<llvm::StringSet<>> asked(libraries.size());
  for (size_t next = 0; next < libraries.size();) {
    size_t index = next++;
    llvm::StringSet<> imports = importsOf(module);
    auto isWorthOpening = [&](llvm::StringRef name) {
      return asked[index].insert(name).second && libraries[index].mayDefine(name);
    };
    if (llvm::none_of(imports.keys(), isWorthOpening)) continue;
    if (!libraries[index].open(module, diagnostics)) return false;
    libraries[index].matchSpelling(module);
    if (index + 1 == libraries.size()) libraries[index].offerOriginals(module);
    if (libraries[index].serves(module)) {
      if (!libraries[index].linkInto(module, diagnostics)) return false;
      next = 0;
    }
    asked[index] = importsOf(module);
  }

  auto kernel = llvm::find_if(module, analysis::isKernel);
  for (llvm::GlobalValue& symbol : module.global_values())
    if (!symbol.isDeclaration() && !own.contains(symbol.getName()))
      adopt(symbol, kernel == module.end() ? nullptr : &*kernel);
  llvm::for_each(module, matchCalls);
  return true;
}

bool checkResolved(const llvm::Module& module, const TargetName& target, Diagnostics& diagnostics,
                   llvm::ArrayRef<llvm::StringRef> provided) {
  std::set<std::string> reported;
  auto check = [&](const llvm::User& user, const auto& place) {
    std::vector<const llvm::GlobalValue*> imports;
    for (const llvm::Use& operand : user.operands()) collectImports(*operand, imports);
    for (const llvm::GlobalValue* symbol : imports) {
      if (llvm::is_contained(provided, symbol->getName())) continue;
      std::string name = analysis::sourceName(*symbol);
      if (reported.insert(name).second)
        diagnostics
            .error("unresolved-symbol", analysis::locationOf(place),
                   "'" + name + "' is not available for target '" + target.text + "'")
            .note("no library of this target defines '" + symbol->getName().str() +
                  "'; guard the use with #if, or ship this program as source");
    }
  };
  for (const llvm::Function& function : module)
    for (const llvm::Instruction& instruction : llvm::instructions(function)) check(instruction, instruction);
  for (const llvm::GlobalVariable& variable : module.globals()) check(variable, variable);
  return reported.empty();
}

}  // namespace oclc::targets::native
