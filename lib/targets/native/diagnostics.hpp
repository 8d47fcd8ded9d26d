#pragma once

#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LLVMContext.h>

#include <memory>

#include "job/diagnostic.hpp"

namespace oclc::targets::native {

/// While it lives, LLVM's errors and warnings become diagnostics. Without it LLVM prints them and exits.
class DiagnosticCapture {
 public:
  DiagnosticCapture(llvm::LLVMContext& context, Diagnostics& diagnostics);
  ~DiagnosticCapture();
  DiagnosticCapture(const DiagnosticCapture&) = delete;
  DiagnosticCapture& operator=(const DiagnosticCapture&) = delete;

 private:
  llvm::LLVMContext& context_;
  std::unique_ptr<llvm::DiagnosticHandler> previous_;
};

}  // namespace oclc::targets::native
