#pragma once

#include <memory>

#include "analysis/unit.hpp"
#include "targets/native/machine.hpp"

namespace oclc::targets::native {

/// A unit's module as Clang would have made it for a machine, with opaque pointers. One from SPIR-V is
/// given the machine's address spaces, names of built-ins, calling conventions and kernel parameters.
class MachineModule {
 public:
  /// Check the diagnostics before using the module: 32-bit SPIR-V is refused.
  MachineModule(analysis::Unit& unit, Machine& machine, Diagnostics& diagnostics);

  llvm::Module& get() { return *module_; }

 private:
  std::unique_ptr<llvm::LLVMContext> context_;
  std::unique_ptr<llvm::Module> copy_;
  llvm::Module* module_;
};

}  // namespace oclc::targets::native
