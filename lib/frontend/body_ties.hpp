#pragma once

#include <llvm/ADT/DenseSet.h>

namespace clang {
class ASTContext;
class FunctionDecl;
class IdentifierInfo;
}  // namespace clang

// What ties a function's body to its file, beyond its tokens and the meanings of its names. Passing over such
// a body could change what Clang reports.
namespace oclc::frontend {

/// Whether the body declares something that the rest of the file must agree with.
bool declaresOutward(const clang::FunctionDecl& function);

/// Whether it has an `if (x);` or the like, of which Clang warns or not by lines and columns.
bool hasEmptyBranch(const clang::FunctionDecl& function);

/// The names of the declarations that Clang objects to only if some body uses them.
llvm::DenseSet<const clang::IdentifierInfo*> namesThatFaultOnceUsed(const clang::ASTContext& ast);

}  // namespace oclc::frontend
