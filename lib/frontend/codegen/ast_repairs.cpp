// What Clang accepts, and its code generator then crashes on or gets wrong.

#include <clang/AST/ASTContext.h>
#include <clang/AST/Expr.h>
#include <clang/Basic/TargetInfo.h>

#include "frontend/codegen/codegen.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

/// Clang gives a program-scope sampler no storage, yet would load from it to initialize a local one.
void initializeSamplersDirectly(const FunctionDecl& function) {
  for (Decl* local : function.decls()) {
    auto* sampler = dyn_cast<VarDecl>(local);
    if (!sampler || !sampler->getType()->isSamplerT() || !sampler->hasInit()) continue;
    auto* reference = dyn_cast<DeclRefExpr>(sampler->getInit()->IgnoreParenImpCasts());
    auto* original = reference ? dyn_cast<VarDecl>(reference->getDecl()) : nullptr;
    if (original && original->hasGlobalStorage() && original->hasInit())
      sampler->setInit(original->getInit());
  }
}

/// In `queue == CLK_NULL_QUEUE` Clang takes the queue for a pointer, and for AMD asks what it points to.
void convertNullQueues(const FunctionDecl& function) {
  walk(function.getBody(), [](const Stmt& statement) {
    const auto* cast = dyn_cast<CastExpr>(&statement);
    if (cast && cast->getCastKind() == CK_NullToPointer && cast->getType()->isQueueT())
      const_cast<CastExpr*>(cast)->setCastKind(CK_ZeroToOCLOpaqueType);
    return true;
  });
}

}  // namespace

void repairForCodeGeneration(const FunctionDecl& function) {
  initializeSamplersDirectly(function);
  const ASTContext& ast = function.getASTContext();
  if (ast.getLangOpts().Blocks && !ast.getTargetInfo().getTriple().isSPIR()) convertNullQueues(function);
}

}  // namespace oclc::frontend
