#pragma once

#include <string>
#include <vector>

#include "job/job.hpp"

namespace oclc {

/// How a target's drivers read source: what the front end must be told to read it the same way.
struct Dialect {
  std::string triple;
  std::string cpu;
  std::vector<std::string> cpuFeatures;
  std::vector<std::string> clangArguments;  ///< Further options for Clang's -cc1.
  /// Every device macro that is defined: extensions, OpenCL C 3.0's features, __IMAGE_SUPPORT__ and so on.
  std::vector<std::string> deviceMacros;
  unsigned version = 300;           ///< __OPENCL_VERSION__.
  std::vector<std::string> macros;  ///< The vendor's own, as "NAME" or "NAME=value".
  bool specConstants = false;       ///< Whether --spec macros become SPIR-V's specialization constants.
  bool optimizerHints = false;      ///< Whether to emit aliasing and lifetime facts for LLVM's optimizer.
  bool needsSourceText = false;     ///< Whether the target builds from self-contained source.
  std::string header;               ///< The path of a file with declarations that the driver adds, if any.
  std::vector<std::string>
      unreported;  ///< Extensions and features that the driver takes without their macros.
  /// Whether the driver has generic pointers and blocks in OpenCL C 3.0 too, without their macro.
  bool hasUnreportedGenericPointers = false;
  std::vector<std::string>
      supplied;  ///< Those that the target's code has by itself, where -cl-ext adds them.

  bool defines(std::string_view deviceMacro) const;
};

/// A feature macro that tells which part of an extension a device has.
struct ExtensionFeature {
  std::string name;
  std::string extension;
  std::string typeExtension;  ///< That of the type which it is about, if the type needs one.
};
const std::vector<ExtensionFeature>& extensionFeatures();

/// The dialect of a driver that takes SPIR-V and has every Khronos extension that SPIR-V 1.3 can express.
Dialect portableDialect(unsigned addressBits = 64);

/// Replaces the device macros and the version with that device's.
void applyDevice(Dialect& dialect, const bundle::Device& device);

/// A target's dialect as the job's profile and -cl-ext change it.
Dialect dialectOf(const Job& job, Dialect dialect);

}  // namespace oclc
