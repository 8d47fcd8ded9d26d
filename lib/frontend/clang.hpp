#pragma once

#include <memory>

#include "frontend/observations.hpp"
#include "frontend/request.hpp"

namespace clang {
class ASTConsumer;
class ASTContext;
class CompilerInstance;
class Decl;
class DiagnosticConsumer;
class FrontendAction;
class Preprocessor;
class SourceLocation;
class SourceManager;
}  // namespace clang

namespace llvm {
class LLVMContext;
class Module;
}  // namespace llvm

// The parts that speak to Clang. Its headers are slow to compile, so few files include them.
namespace oclc::frontend {

struct Generated {
  std::unique_ptr<llvm::Module> module;
  bool hidesBuiltIns = false;        ///< Whether the source declares a function with a built-in's name.
  std::vector<Diagnostic> findings;  ///< From checkSource().
  size_t skippedBodies = 0;
  bool needsSkippedBody = false;
  /// Whether the rest is void, and the source must be read with no body skipped.
  bool needsPlainParse = false;
  /// Whether it is void only because a body that another job had claimed was not found clean.
  bool claimFailed = false;
};

Generated generateCode(const Request& request, llvm::LLVMContext& context, Detail detail, Observations& seen,
                       Log& log);

std::string printPreprocessed(const Request& request, Observations& seen, Log& log);

/// A hash of the tokens that preprocessing gives and of the branches that it takes.
uint64_t fingerprint(const Request& request);

/// The spelling of the tokens that preprocessing gives.
std::string expansion(const Request& request);

std::unique_ptr<clang::DiagnosticConsumer> makeDiagnosticConsumer(Log& log);

std::unique_ptr<clang::ASTConsumer> makeCodeGenerator(clang::CompilerInstance& compiler,
                                                      const Request& request, llvm::LLVMContext& context,
                                                      Generated& generated);

/// Parses and generates code, but passes over the bodies that it need not check again.
std::unique_ptr<clang::FrontendAction> makeSparingParser(const Request& request, llvm::LLVMContext& context,
                                                         Generated& generated);

/// Finds the types that the job's profile lacks, and -Wdouble-literal.
std::vector<Diagnostic> checkSource(const clang::ASTContext& ast, const Request& request);

bool isKernel(const clang::Decl& declaration);

void observe(clang::Preprocessor& preprocessor, Detail detail, Observations& seen);

Location toLocation(clang::SourceLocation place, const clang::SourceManager& sources);

}  // namespace oclc::frontend
