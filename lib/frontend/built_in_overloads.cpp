#include "frontend/built_in_overloads.hpp"

#include <clang/Sema/Lookup.h>

namespace oclc::frontend {

using namespace clang;

void BuiltInOverloads::show(ArrayRef<Token> head, ArrayRef<Token> body) {
  for (size_t at = 1; at < body.size(); ++at) {
    const Token& token = body[at - 1];
    if (body[at].isNot(tok::l_paren) || token.isNot(tok::identifier)) continue;
    const IdentifierInfo* name = token.getIdentifierInfo();
    auto isName = [&](const Token& other) {
      return other.is(tok::identifier) && other.getIdentifierInfo() == name;
    };
    bool isDeclared = sema_.IdResolver.begin(name) != sema_.IdResolver.end() || name->getBuiltinID();
    if (isDeclared || llvm::any_of(head, isName)) continue;
    for (NamedDecl* overload : overloadsOf(token)) {
      sema_.IdResolver.AddDecl(overload);
      shown_.push_back(overload);
    }
  }
}

void BuiltInOverloads::hide() {
  for (NamedDecl* overload : llvm::reverse(shown_)) sema_.IdResolver.RemoveDecl(overload);
  shown_.clear();
}

bool BuiltInOverloads::areRedeclaredIn(const FunctionDecl& function) const {
  return llvm::any_of(function.decls(), [&](const Decl* local) {
    const auto* declared = dyn_cast<FunctionDecl>(local);
    return declared && !known_.lookup(declared->getIdentifier()).empty();
  });
}

const std::vector<NamedDecl*>& BuiltInOverloads::overloadsOf(const Token& name) {
  auto [entry, isNew] = known_.try_emplace(name.getIdentifierInfo());
  if (isNew) {
    LookupResult found(sema_, name.getIdentifierInfo(), name.getLocation(), Sema::LookupOrdinaryName);
    sema_.LookupBuiltin(found);
    entry->second.assign(found.begin(), found.end());
  }
  return entry->second;
}

}  // namespace oclc::frontend
