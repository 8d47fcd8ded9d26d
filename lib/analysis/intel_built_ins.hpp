#pragma once

#include <llvm/ADT/StringRef.h>

namespace oclc::analysis {

/// A family of functions from Intel's extensions.
struct IntelBuiltIn {
  enum class Form {
    Instruction,  ///< Every translator and validator that oclc builds with has one for it.
    Import,       ///< It stays a call, which the driver links to its library.
  };
  const char* pattern;  ///< Of the symbol, from the name after "intel_" on.
  const char* extension;
  Form form;
};

/// The family of the function with this symbol, mangled or not. Null for any other function.
const IntelBuiltIn* findIntelBuiltIn(llvm::StringRef symbol);

/// Whether it is a function that a module may import, for Intel's drivers define it.
bool isIntelImport(llvm::StringRef symbol);

}  // namespace oclc::analysis
