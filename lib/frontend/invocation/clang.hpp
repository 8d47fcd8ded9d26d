#pragma once

#include <memory>

#include "frontend/codegen/codegen.hpp"
#include "frontend/invocation/observations.hpp"
#include "frontend/request.hpp"

namespace clang {
class DiagnosticConsumer;
class Preprocessor;
class SourceLocation;
class SourceManager;
}  // namespace clang

// Running Clang, and listening to it. Its headers are slow to compile, so few files include them.
namespace oclc::frontend {

/// Parses and checks the source, and makes a module of it.
Generated generateCode(const Request& request, llvm::LLVMContext& context, Detail detail, Observations& seen,
                       Diagnostics& diagnostics);

/// The text of -E.
std::string printPreprocessed(const Request& request, Observations& seen, Diagnostics& diagnostics);

/// Preprocesses, and reports only what ends that, such as a missing file.
void followIncludes(const Request& request, Observations& seen, Diagnostics& diagnostics);

/// A hash of the tokens that preprocessing gives and of the branches that it takes.
uint64_t fingerprint(const Request& request);

/// The spelling of the tokens that preprocessing gives.
std::string expansion(const Request& request);

/// Adds what Clang says to `diagnostics`, which must outlive it.
std::unique_ptr<clang::DiagnosticConsumer> makeDiagnosticConsumer(Diagnostics& diagnostics);

/// Fills `seen` as the preprocessor runs.
void observe(clang::Preprocessor& preprocessor, Detail detail, Observations& seen);

Location toLocation(clang::SourceLocation place, const clang::SourceManager& sources);

/// Whether the place is in what a driver puts before the source. A user's file is not, even if it claims to
/// be a system header.
bool isDriverText(clang::SourceLocation place, const clang::SourceManager& sources);

}  // namespace oclc::frontend
