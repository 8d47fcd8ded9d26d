#pragma once

#include <llvm/IR/Module.h>

#include <memory>

#include "job/diagnostic.hpp"
#include "job/dialect.hpp"
#include "job/source_text.hpp"

namespace oclc::analysis {

/// A job's inputs, read and linked. Only what a kernel reaches is left, and only kernels are external,
/// unless the goal is an object. No pass has optimized it.
struct Unit {
  std::unique_ptr<llvm::Module> module;
  SourceText source;  ///< Filled where the dialect needs source text and the input is one source file.
  Dialect dialect;    ///< As the source was read, with the profile and -cl-ext applied.
  /// Set where the one input is SPIR-V. Its module has a SPIR triple, whatever the dialect.
  std::string spirv;
};

/// Marks a function or variable as the user's, declared there under that name.
void markUserDefined(llvm::GlobalObject& symbol, const Location& location, llvm::StringRef name);

/// False for built-ins, and for what the compiler made up.
bool isUserDefined(const llvm::GlobalObject& symbol);

/// Where a function or variable is declared, or else where it is first used.
Location locationOf(const llvm::GlobalObject& symbol);

/// Where an instruction comes from. Modules carry line tables only where something will need them, so
/// without them this gives the function's file and no line. A job that fails with such a location is
/// run again with line tables.
Location locationOf(const llvm::Instruction& instruction);

/// The first instruction that uses a symbol, also through constants. Null where there is none.
const llvm::Instruction* firstUse(const llvm::Value& symbol);

/// The name that the user wrote, without mangling or parameters: "sin".
std::string sourceName(const llvm::GlobalValue& symbol);

bool isKernel(const llvm::Function& function);

}  // namespace oclc::analysis
