#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "job/diagnostic.hpp"
#include "job/dialect.hpp"
#include "job/job.hpp"

namespace llvm::vfs {
class FileSystem;
}

namespace oclc::frontend {

enum class LineTables { Off, On, WithVariables };

/// Which functions and variables get code.
enum class Emission { ReachedByKernels, Everything };

/// Which functions' bodies are parsed, and so checked. Only OpenCL C that need not emit everything may skip
/// any.
enum class Bodies { All, ReachedByKernels };

/// Clang declares built-ins on first use, which is quick but lets a user's overload hide all the others.
enum class BuiltIns { OnDemand, FullHeader };

/// Declaring the functions of Intel's extensions takes half as long as a small compile, and few sources name
/// one.
enum class IntelFunctions { Omitted, Declared };

/// Whether a pointer without an address space is what the device's macros make it, or generic all the same.
enum class Pointers { AsReported, Generic };

inline constexpr const char* genericPointersMacro = "__opencl_c_generic_address_space";

struct Request {
  const Job& job;
  const Input& input;
  Dialect dialect;
  llvm::vfs::FileSystem& files;  ///< Every file is read through it.
  LineTables lineTables = LineTables::Off;
  Emission emission = Emission::ReachedByKernels;
  BuiltIns builtIns = BuiltIns::OnDemand;
  Bodies bodies = Bodies::All;
  IntelFunctions intelFunctions = IntelFunctions::Omitted;
  Pointers pointers = Pointers::AsReported;

  /// Whether the profile lacks these types, which Clang takes for granted.
  bool lacksLongs() const;
  bool lacksImages() const;
  /// Whether the dialect has some, and the prelude leaves them out.
  bool omitsIntelFunctions() const;
};

/// Whether checkSource() has anything to look for.
bool needsSourceChecks(const Request& request);

/// A diagnostic is shown without a line that is longer.
inline constexpr size_t longestSourceLine = 4096;

/// The folder of Clang's own headers, such as stdint.h, which is searched after the user's.
const std::string& clangHeaders();

/// What diagnostics call the input.
std::string displayName(const Input& input);

/// The options for Clang's -cc1, without the input.
std::vector<std::string> clangArguments(const Request& request);

/// Those of them that bear on how the source is read, as Clang's driver and clangd take them.
std::vector<std::string> driverArguments(const Request& request);

/// The text that Clang reads before the source: a driver's macros, the built-ins and the forced includes.
std::string prelude(const Request& request);

}  // namespace oclc::frontend
