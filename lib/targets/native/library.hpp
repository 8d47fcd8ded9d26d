#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Error.h>
#include <llvm/Support/MemoryBuffer.h>

#include <memory>
#include <string>
#include <vector>

#include "targets/probes.hpp"

namespace oclc::targets::native {

/// A bitcode file of built-in functions. Opening one reads thousands of declarations, so it stays open from
/// one job to the next. It has a context of its own, and jobs get only copies, so that none can affect
/// another.
class Library {
 public:
  explicit Library(std::string path) : path_(std::move(path)) {}

  const std::string& path() const { return path_; }

  /// Whether it may define or declare the symbol. This reads only the file's table of names.
  bool mayName(llvm::StringRef symbol);

  /// Does nothing if it is open. Libraries that state no data layout need that of their `user`.
  llvm::Error open(const llvm::Module& user);

  /// Null if it has no such symbol. It must be open.
  const llvm::GlobalValue* find(llvm::StringRef symbol) const { return module_->getNamedValue(symbol); }

  /// A module with these of its symbols and all that they refer to. It must be open.
  llvm::Expected<std::unique_ptr<llvm::Module>> extract(llvm::ArrayRef<llvm::StringRef> symbols,
                                                        llvm::LLVMContext& context);

 private:
  std::string path_;
  std::unique_ptr<llvm::MemoryBuffer> file_;
  llvm::StringRef names_;  ///< Those of all its symbols, with nothing between them.
  llvm::StringMap<bool> isNamed_;
  std::unique_ptr<llvm::LLVMContext> context_;
  std::unique_ptr<llvm::Module> module_;  ///< A function's body is read when it is first extracted.
};

/// The libraries belong to `probes`.
std::vector<Library*> librariesAt(const std::vector<std::string>& paths, Probes& probes);

}  // namespace oclc::targets::native
