#pragma once

#include <llvm/ADT/StringSet.h>

#include <memory>

#include "frontend/request.hpp"
#include "job/diagnostic.hpp"

namespace clang {
class ASTConsumer;
class ASTContext;
class CompilerInstance;
class Decl;
class FunctionDecl;
class Preprocessor;
class RecordDecl;
class Stmt;
namespace CodeGen {
class CodeGenModule;
}
}  // namespace clang

namespace llvm {
class LLVMContext;
class Module;
}  // namespace llvm

// From Clang's syntax tree to an LLVM module.
namespace oclc::frontend {

struct Generated {
  std::unique_ptr<llvm::Module> module;
  bool hidesBuiltIns = false;  ///< Whether the source declares a function with a built-in's name.
  /// Whether the rest is void, since the source has a name that may be one of Intel's omitted functions.
  bool needsIntelFunctions = false;
  std::vector<Diagnostic> findings;  ///< From checkSource().
  /// Whether the rest is void, since a kernel reaches a function whose body was skipped.
  bool needsSkippedBody = false;
};

/// The bodies of `skippedFunctions` are not parsed.
std::unique_ptr<clang::ASTConsumer> makeCodeGenerator(clang::CompilerInstance& compiler,
                                                      const Request& request,
                                                      const llvm::StringSet<>& skippedFunctions,
                                                      llvm::LLVMContext& context, Generated& generated);

/// Preprocesses the source, and names the functions that no kernel seems to call. It may be wrong either way.
llvm::StringSet<> guessUnusedFunctions(clang::Preprocessor& preprocessor);

/// Makes `#pragma unroll 0` mean 1, as it does to current drivers.
void acceptUnrollZero(clang::Preprocessor& preprocessor);

/// Rewrites what Clang's code generator would crash on.
void repairForCodeGeneration(const clang::FunctionDecl& function);

/// Calls `visit` in source order, and enters a statement's parts where it returns true.
void walk(const clang::Stmt* root, llvm::function_ref<bool(const clang::Stmt&)> visit);

/// Gives a union an LLVM type without padding, before anything has used it. GPUs' calling conventions pass
/// aggregates member by member, which would lose the bytes that only the union's other members use.
void storeUnionWhole(clang::RecordDecl& record, clang::CodeGen::CodeGenModule& generator);

/// Finds the types that the job's profile lacks, and -Wdouble-literal.
std::vector<Diagnostic> checkSource(const clang::ASTContext& ast, const Request& request);

bool isKernel(const clang::Decl& declaration);

}  // namespace oclc::frontend
