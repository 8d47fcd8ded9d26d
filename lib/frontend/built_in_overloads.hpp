#pragma once

#include <clang/Sema/Sema.h>

namespace oclc::frontend {

/// Clang declares all overloads of a built-in anew at each call, some hundred for `min`. This keeps them.
/// They are in scope only within a body, so a user's function of that name meets what it would have met
/// anyway.
class BuiltInOverloads {
 public:
  explicit BuiltInOverloads(clang::Sema& sema) : sema_(sema) {}

  /// Brings into scope those that a function's body seems to call, unless its head names them.
  void show(llvm::ArrayRef<clang::Token> head, llvm::ArrayRef<clang::Token> body);
  void hide();

  /// Whether the function has declared one of them for itself.
  bool areRedeclaredIn(const clang::FunctionDecl& function) const;

 private:
  const std::vector<clang::NamedDecl*>& overloadsOf(const clang::Token& name);

  clang::Sema& sema_;
  llvm::DenseMap<const clang::IdentifierInfo*, std::vector<clang::NamedDecl*>> known_;
  std::vector<clang::NamedDecl*> shown_;
};

}  // namespace oclc::frontend
