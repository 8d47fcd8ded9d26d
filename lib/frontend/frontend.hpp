#pragma once

#include <llvm/IR/Module.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <memory>

#include "frontend/request.hpp"
#include "job/source_text.hpp"

namespace oclc::frontend {

/// What reading one source file gives.
struct FrontendResult {
  std::unique_ptr<llvm::Module> module;  ///< Null after an error.
  std::vector<std::string> dependencies;

  // The rest is filled for a bundle, or where the dialect needs source text.
  SourceText source;
  bool sourceIsWhole = false;  ///< If not, it is an error to need the text.
  uint64_t sourceHash = 0;
  bundle::Assumptions assumptions;        ///< Of what is compiled from the module.
  bundle::Assumptions sourceAssumptions;  ///< Of the source text.
};

/// Reads one source file. The result has its dependencies even after an error.
FrontendResult read(const Request& request, llvm::LLVMContext& context, Diagnostics& diagnostics);

/// Only inlines the includes, and gives no module. It reports nothing but a file that cannot be read.
FrontendResult readUnchecked(const Request& request, Diagnostics& diagnostics);

/// What -E prints.
std::string preprocess(const Request& request, std::vector<std::string>& dependencies,
                       Diagnostics& diagnostics);

}  // namespace oclc::frontend
