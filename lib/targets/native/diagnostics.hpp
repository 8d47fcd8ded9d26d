#pragma once

#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/LLVMContext.h>

#include <memory>

#include "job/diagnostic.hpp"

namespace oclc::targets::native {

/// While it lives, LLVM's errors and warnings go to the log. Without it LLVM prints them and exits.
class DiagnosticCapture {
 public:
  DiagnosticCapture(llvm::LLVMContext& context, Log& log);
  ~DiagnosticCapture();
  DiagnosticCapture(const DiagnosticCapture&) = delete;
  DiagnosticCapture& operator=(const DiagnosticCapture&) = delete;

 private:
  llvm::LLVMContext& context_;
  std::unique_ptr<llvm::DiagnosticHandler> previous_;
};

}  // namespace oclc::targets::native
