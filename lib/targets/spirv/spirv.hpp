#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "targets/target.hpp"

namespace llvm {
class LLVMContext;
class Module;
}  // namespace llvm

namespace oclc::targets::spirv {

inline constexpr unsigned newestVersion = 160;

std::unique_ptr<Target> createTarget(const Job& job, Diagnostics& diagnostics);

/// A unit with a SPIR triple as valid SPIR-V, at the lowest version that holds it and the hints that it
/// keeps. A unit that was SPIR-V keeps its instructions. Returns nothing, with the cause diagnosed, where
/// `maxVersion` or none can hold it.
std::optional<std::string> write(analysis::Unit& unit, const Job& job, unsigned maxVersion,
                                 PassRunner& passes, Diagnostics& diagnostics);

/// Validates a module for OpenCL, imports aside, and reads it. Built-ins become calls as Clang writes them.
/// Returns null, with the cause diagnosed, where it is not valid.
std::unique_ptr<llvm::Module> read(std::string_view bytes, const std::string& path,
                                   llvm::LLVMContext& context, Diagnostics& diagnostics);

bool isSpirv(std::string_view bytes);

struct Header {
  unsigned version = 0;  ///< 120 is 1.2.
  unsigned addressBits = 0;
};
Header headerOf(std::string_view bytes);

/// Returns nothing where the module is damaged.
std::optional<std::string> disassemble(std::string_view bytes);

}  // namespace oclc::targets::spirv
