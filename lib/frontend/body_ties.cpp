#include "frontend/body_ties.hpp"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/AST/Stmt.h>
#include <clang/Basic/Builtins.h>
#include <clang/Basic/SourceManager.h>

namespace oclc::frontend {
namespace {

using namespace clang;
using Names = llvm::DenseSet<const IdentifierInfo*>;

/// One of Clang's own built-ins is declared for the whole file by the first body that calls it.
bool takesNameOfBuiltIn(const NamedDecl& declaration) {
  const ASTContext& ast = declaration.getASTContext();
  unsigned id = declaration.getIdentifier()->getBuiltinID();
  return id && !ast.BuiltinInfo.isPredefinedLibFunction(id) && !declaration.isImplicit() &&
         !ast.getSourceManager().isInSystemHeader(declaration.getLocation());
}

bool faultsOnceUsed(const NamedDecl& declaration) {
  if (takesNameOfBuiltIn(declaration)) return true;
  if (declaration.getPreviousDecl() && declaration.hasAttr<AsmLabelAttr>()) return true;
  if (const auto* variable = dyn_cast<VarDecl>(&declaration))
    return variable->hasExternalStorage() && !variable->hasDefinition() && !variable->isExternallyVisible();
  const auto* function = dyn_cast<FunctionDecl>(&declaration);
  return function && !function->isDefined() && (function->isInlined() || !function->isExternallyVisible());
}

void collect(const DeclContext& scope, Names& names) {
  for (const Decl* declaration : scope.decls()) {
    const auto* named = dyn_cast<NamedDecl>(declaration);
    if (named && named->getIdentifier() && faultsOnceUsed(*named)) names.insert(named->getIdentifier());
    if (const auto* inner = dyn_cast<DeclContext>(declaration)) collect(*inner, names);
  }
}

}  // namespace

bool declaresOutward(const FunctionDecl& function) {
  return llvm::any_of(function.decls(), [](const Decl* local) {
    const auto* variable = dyn_cast<VarDecl>(local);
    // A block's own declarations might.
    return isa<FunctionDecl, BlockDecl>(local) ||
           (variable && (variable->hasExternalStorage() || variable->hasAttr<SectionAttr>()));
  });
}

bool hasEmptyBranch(const FunctionDecl& function) {
  llvm::SmallVector<const Stmt*, 64> pending{function.getBody()};
  while (!pending.empty()) {
    const Stmt* statement = pending.pop_back_val();
    if (!statement) continue;
    for (const Stmt* part : statement->children()) {
      if (isa_and_nonnull<NullStmt>(part) && isa<IfStmt, ForStmt, WhileStmt, SwitchStmt>(statement))
        return true;
      pending.push_back(part);
    }
  }
  return false;
}

Names namesThatFaultOnceUsed(const ASTContext& ast) {
  Names names;
  collect(*ast.getTranslationUnitDecl(), names);
  return names;
}

}  // namespace oclc::frontend
