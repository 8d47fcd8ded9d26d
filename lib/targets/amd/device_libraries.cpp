#include "targets/amd/device_libraries.hpp"

#include <llvm/Config/llvm-config.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "system/programs.hpp"

namespace oclc::targets::amd {
namespace {

namespace fs = std::filesystem;

/// The installation that the user names, if any.
std::string chosenRoot(const Options& options) {
  const char* variable = std::getenv("ROCM_PATH");
  return options.rocmPath.empty() && variable ? variable : options.rocmPath;
}

std::vector<fs::path> candidateFolders(const std::string& root) {
  if (!root.empty()) return {fs::path(root) / "amdgcn/bitcode", root};
  std::vector<fs::path> folders;
  // Debian 13 has them only for an older LLVM than its own.
  for (int older = LLVM_VERSION_MAJOR - 1; older >= 17; --older)
    folders.push_back(fs::path("/usr/lib/llvm-" + std::to_string(older)) / "lib/clang" /
                      std::to_string(older));
  folders.insert(folders.end(), {"/usr/lib/" OCLC_LIBRARY_ARCHITECTURE, "/usr/lib64", "/opt/rocm"});
  for (fs::path& folder : folders) folder /= "amdgcn/bitcode";
  // These were built by the same LLVM as oclc.
  folders.insert(folders.begin(), system::dataFile(OCLC_ROCM_LIBRARIES "/bitcode"));
  return folders;
}

std::vector<std::string> controlLibraries(const TargetId& id, const Options& options) {
  auto control = [](const std::string& name, bool on) {
    return "oclc_" + name + (on ? "_on.bc" : "_off.bc");
  };
  bool relaxed = options.has("-cl-fast-relaxed-math");
  return {control("daz_opt", flushesDenormals(id, options)),
          control("finite_only", relaxed || options.has("-cl-finite-math-only")),
          control("unsafe_math", relaxed || options.has("-cl-unsafe-math-optimizations")),
          control("correctly_rounded_sqrt", options.has("-cl-fp32-correctly-rounded-divide-sqrt")),
          control("wavefrontsize64", !id.hasWave32),
          "oclc_abi_version_" + std::to_string(codeObjectVersion * 100) + ".bc"};
}

}  // namespace

bool flushesDenormals(const TargetId& id, const Options& options) {
  return options.has("-cl-denorms-are-zero") || !id.hasFastDenormals;
}

std::optional<std::vector<std::string>> findDeviceLibraries(const TargetId& id, const Options& options,
                                                            Diagnostics& diagnostics) {
  std::string root = chosenRoot(options);
  std::vector<fs::path> folders = candidateFolders(root);
  auto folder = std::find_if(folders.begin(), folders.end(),
                             [](const fs::path& f) { return system::isFile(f / "opencl.bc"); });
  if (folder == folders.end()) {
    diagnostics
        .fail(Status::Missing, "missing-tool",
              "ROCm's device libraries were not found" + (root.empty() ? "" : " in '" + root + "'"))
        .note("install the package rocm-device-libs, or name a ROCm installation with --rocm-path");
    return std::nullopt;
  }

  std::vector<std::string> paths;
  for (const std::string& name : {std::string("opencl.bc"), std::string("ocml.bc"), std::string("ockl.bc"),
                                  "oclc_isa_version_" + id.processor.substr(3) + ".bc"}) {
    paths.push_back(*folder / name);
    if (system::isFile(paths.back())) continue;
    diagnostics
        .fail(Status::Missing, "missing-tool",
              "ROCm's device libraries in '" + folder->string() + "' lack " + name + ", which " +
                  id.processor + " needs")
        .note("install a newer rocm-device-libs, or name a ROCm installation with --rocm-path");
    return std::nullopt;
  }
  // Each release has only those that its functions consult.
  for (const std::string& name : controlLibraries(id, options))
    if (system::isFile(*folder / name)) paths.push_back(*folder / name);
  return paths;
}

}  // namespace oclc::targets::amd
