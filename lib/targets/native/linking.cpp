#include "targets/native/linking.hpp"

#include <llvm/ADT/StringSet.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/Error.h>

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

/// A function that corrects one of the last library calls that one by its name with this in front.
constexpr llvm::StringLiteral originalPrefix = "original.";

bool mayServe(Library& library, const llvm::Module& user) {
  return llvm::any_of(user.global_values(), [&](const llvm::GlobalValue& symbol) {
    if (!isImport(symbol)) return false;
    llvm::StringRef name = symbol.getName();
    name.consume_front(originalPrefix);
    return library.mayName(name) || library.mayName(otherSpelling(name));
  });
}

void matchSpelling(const Library& library, llvm::Module& user) {
  for (llvm::Function& function : user) {
    if (!isImport(function) || library.find(function.getName())) continue;
    std::string other = otherSpelling(function.getName());
    if (library.find(other) && !user.getFunction(other)) function.setName(other);
  }
}

/// Returns whether the library had anything for the module.
llvm::Expected<bool> linkFrom(Library& library, bool isLast, llvm::Module& user) {
  if (!mayServe(library, user)) return false;
  if (llvm::Error error = library.open(user)) return error;
  matchSpelling(library, user);

  std::vector<llvm::StringRef> served;
  std::vector<llvm::StringRef> originals;
  for (const llvm::GlobalValue& symbol : user.global_values()) {
    llvm::StringRef name = symbol.getName();
    const bool isOriginal = isLast && name.consume_front(originalPrefix);
    const llvm::GlobalValue* found = isImport(symbol) ? library.find(name) : nullptr;
    if (!found || found->isDeclarationForLinker() || found->hasLocalLinkage()) continue;
    served.push_back(name);
    if (isOriginal) originals.push_back(name);
  }
  if (served.empty()) return false;

  llvm::Expected<std::unique_ptr<llvm::Module>> excerpt = library.extract(served, user.getContext());
  if (!excerpt) return excerpt.takeError();
  for (llvm::StringRef name : originals) (*excerpt)->getNamedValue(name)->setName(originalPrefix + name);
  llvm::Linker::linkModules(user, std::move(*excerpt), llvm::Linker::LinkOnlyNeeded);
  return true;
}

void reportUnreadable(const Library& library, llvm::Error error, Diagnostics& diagnostics) {
  Diagnostic& fault = diagnostics.fail(Status::Missing, "library",
                                       "cannot read '" + library.path() + "': " + toString(std::move(error)));
  if (system::isFile(library.path()))
    fault.note("the library must come from LLVM " + std::to_string(LLVM_VERSION_MAJOR) + " or an older one");
}

void adopt(llvm::GlobalValue& symbol, const llvm::Function* kernel) {
  auto* function = llvm::dyn_cast<llvm::Function>(&symbol);
  // A library's own kernels, such as those that enqueue_kernel needs, stay visible to the driver.
  if (symbol.hasAppendingLinkage() || (function && analysis::isKernel(*function))) return;
  symbol.setLinkage(llvm::GlobalValue::InternalLinkage);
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

bool linkLibraries(llvm::Module& module, const std::vector<Library*>& libraries, Diagnostics& diagnostics) {
  DiagnosticCapture capture(module.getContext(), diagnostics);
  llvm::StringSet<> own;
  for (const llvm::GlobalValue& symbol : module.global_values())
    if (!symbol.isDeclaration() && !symbol.hasLocalLinkage()) own.insert(symbol.getName());

  for (size_t next = 0; next < libraries.size();) {
    Library& library = *libraries[next++];
    llvm::Expected<bool> hasLinked = linkFrom(library, next == libraries.size(), module);
    if (!hasLinked) reportUnreadable(library, hasLinked.takeError(), diagnostics);
    if (diagnostics.failed()) return false;
    if (*hasLinked) next = 0;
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
