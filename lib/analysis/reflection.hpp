#pragma once

#include <llvm/IR/Module.h>

#include <string>
#include <vector>

#include "bundle/reflection.hpp"
#include "job/diagnostic.hpp"

namespace oclc::analysis {

/// What the front end knows of a kernel's argument, and a target's calling convention may hide.
struct ArgumentType {
  std::string baseType;
  uint32_t size = 0;
};

void setArgumentTypes(llvm::Function& kernel, const std::vector<ArgumentType>& types);

bundle::Reflection reflect(llvm::Module& module);

/// The first use of an extension or optional feature.
struct FeatureUse {
  std::string macro;
  Location location;
};

/// Sorted by macro.
std::vector<FeatureUse> featureUses(const llvm::Module& module);

/// The extension or feature that a built-in function belongs to. Empty where every device has it.
llvm::StringRef featureOfBuiltIn(const llvm::Function& builtIn);

/// Whether it broadcasts within a sub-group from a place that is not constant. SPIR-V needs a shuffle for
/// that.
bool isVariableBroadcast(const llvm::Instruction& instruction);

}  // namespace oclc::analysis
