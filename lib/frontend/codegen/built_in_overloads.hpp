#pragma once

#include <clang/Sema/ExternalSemaSource.h>
#include <llvm/ADT/DenseMap.h>

#include <vector>

namespace clang {
class CompilerInstance;
}

namespace oclc::frontend {

/// Clang declares all overloads of a built-in anew at each call, some hundred for `min`. This answers in its
/// place, when a name is not otherwise found, and keeps them for the rest of the file.
class BuiltInOverloads : public clang::ExternalSemaSource {
 public:
  /// The compiler must have its Sema, and must be declaring built-ins on demand.
  explicit BuiltInOverloads(clang::CompilerInstance& compiler);

  /// Whether the declaration, or one within it, takes a built-in's name. Lookup would then find only the
  /// user's, so the source needs Clang's full header.
  bool areHiddenBy(const clang::Decl& declaration);

  bool LookupUnqualified(clang::LookupResult& result, clang::Scope*) override;

 private:
  const std::vector<clang::NamedDecl*>& overloadsOf(clang::IdentifierInfo& name, clang::SourceLocation use);

  clang::CompilerInstance& compiler_;
  llvm::DenseMap<const clang::IdentifierInfo*, std::vector<clang::NamedDecl*>> known_;
};

}  // namespace oclc::frontend
