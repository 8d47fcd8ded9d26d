#include "frontend/codegen/built_in_overloads.hpp"

#include <clang/AST/DeclFriend.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Sema/Lookup.h>

#include <functional>

#include "bundle/text.hpp"
#include "frontend/invocation/clang.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

/// Which overloads exist depends on the macros of extensions and features.
struct ExtensionWatcher : PPCallbacks {
  explicit ExtensionWatcher(std::function<void()> onChange) : onChange(std::move(onChange)) {}

  void MacroDefined(const Token& name, const MacroDirective*) override { note(name); }
  void MacroUndefined(const Token& name, const MacroDefinition&, const MacroDirective*) override {
    note(name);
  }

  void note(const Token& token) const {
    StringRef name = token.getIdentifierInfo()->getName();
    if (bundle::startsWith(name, "cl_") || bundle::startsWith(name, "__opencl_")) onChange();
  }

  std::function<void()> onChange;
};

/// Until the end of a scope, has Clang take a macro for defined if the condition holds.
class PresumedMacro {
 public:
  PresumedMacro(CompilerInstance& compiler, StringRef name, bool condition)
      : name_(*compiler.getPreprocessor().getIdentifierInfo(name)), isDefined_(name_.hasMacroDefinition()) {
    name_.setHasMacroDefinition(isDefined_ || condition);
  }
  ~PresumedMacro() { name_.setHasMacroDefinition(isDefined_); }
  PresumedMacro(const PresumedMacro&) = delete;
  PresumedMacro& operator=(const PresumedMacro&) = delete;

 private:
  IdentifierInfo& name_;
  bool isDefined_;
};

/// Whether it would overload a built-in of its name, or clash with it.
bool meetsBuiltIns(const NamedDecl& declaration) {
  if (declaration.isImplicit() || declaration.isCXXClassMember()) return false;
  if (isa<FunctionDecl, FunctionTemplateDecl, UsingDecl>(declaration)) return true;
  const auto* variable = dyn_cast<VarDecl>(&declaration);
  return declaration.getDeclContext()->isTranslationUnit() &&
         (isa<TypedefDecl>(declaration) || (variable && variable->getStorageClass() != SC_Static));
}

}  // namespace

BuiltInOverloads::BuiltInOverloads(CompilerInstance& compiler) : compiler_(compiler) {
  compiler.getPreprocessor().addPPCallbacks(std::make_unique<ExtensionWatcher>([this] { known_.clear(); }));
  // In C++ Clang would not ask for a qualified name, such as ::sin.
  if (compiler.getLangOpts().CPlusPlus) return;
  compiler.getLangOpts().DeclareOpenCLBuiltins = false;
  compiler.getSema().addExternalSource(this);
}

bool BuiltInOverloads::areHiddenBy(const Decl& declaration) {
  if (isDriverText(declaration.getLocation(), compiler_.getSourceManager())) return false;
  const auto* named = dyn_cast<NamedDecl>(&declaration);
  if (const auto* befriended = dyn_cast<FriendDecl>(&declaration)) named = befriended->getFriendDecl();
  if (named && named->getIdentifier() && meetsBuiltIns(*named) &&
      !overloadsOf(*named->getIdentifier(), named->getLocation()).empty())
    return true;
  const auto* scope = dyn_cast<DeclContext>(&declaration);
  return scope && llvm::any_of(scope->decls(), [&](const Decl* inner) { return areHiddenBy(*inner); });
}

bool BuiltInOverloads::LookupUnqualified(LookupResult& result, Scope*) {
  IdentifierInfo* name = result.getLookupName().getAsIdentifierInfo();
  if (!name || result.getLookupKind() != Sema::LookupOrdinaryName || result.isForRedeclaration())
    return false;
  for (NamedDecl* overload : overloadsOf(*name, result.getNameLoc())) result.addDecl(overload);
  if (!result.empty()) result.resolveKind();
  return !result.empty();
}

const std::vector<NamedDecl*>& BuiltInOverloads::overloadsOf(IdentifierInfo& name, SourceLocation use) {
  if (auto known = known_.find(&name); known != known_.end()) return known->second;
  Sema& sema = compiler_.getSema();
  LookupResult found(sema, &name, use, Sema::LookupOrdinaryName);
  found.suppressDiagnostics();
  // Clang's own built-ins are not OpenCL's. It also knows the C library's names, such as fma.
  if (!name.getBuiltinID() || sema.Context.BuiltinInfo.isPredefinedLibFunction(name.getBuiltinID())) {
    LangOptions& language = compiler_.getLangOpts();
    language.DeclareOpenCLBuiltins = true;
    // NVIDIA's driver reads depth images without their macro, for which Clang 19 would ask.
    const PresumedMacro depths(compiler_, "cl_khr_depth_images", compiler_.getTarget().getTriple().isNVPTX());
    const PresumedMacro generic(compiler_, genericPointersMacro, language.OpenCLGenericAddressSpace);
    sema.LookupBuiltin(found);
    language.DeclareOpenCLBuiltins = language.CPlusPlus;
  }
  return known_[&name] = {found.begin(), found.end()};
}

}  // namespace oclc::frontend
