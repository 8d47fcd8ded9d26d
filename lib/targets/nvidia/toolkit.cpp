#include "targets/nvidia/toolkit.hpp"

#include <cstdlib>
#include <filesystem>

#include "system/programs.hpp"
#include "targets/nvidia/arithmetic.hpp"

namespace oclc::targets::nvidia {
namespace {

namespace fs = std::filesystem;

std::optional<std::string> findIn(const std::vector<fs::path>& roots, const char* file) {
  for (const fs::path& root : roots)
    if (system::isFile(root / file)) return (root / file).string();
  return std::nullopt;
}

std::vector<fs::path> toolkitRoots(const Options& options) {
  if (!options.cudaPath.empty()) return {options.cudaPath};
  std::vector<fs::path> roots;
  if (const char* path = std::getenv("CUDA_PATH"); path && *path) roots.emplace_back(path);
  std::error_code ignored;
  if (std::optional<std::string> ptxas = system::findTool("ptxas"))
    roots.push_back(fs::canonical(*ptxas, ignored).parent_path().parent_path());
  roots.insert(roots.end(), {"/usr/local/cuda", "/opt/cuda", "/usr/lib/cuda"});
  return roots;
}

std::string ownLibrary(const std::string& family) { return system::dataFile("nvidia/" + family + ".bc"); }

}  // namespace

Toolkit findToolkit(const Options& options) {
  std::vector<fs::path> roots = toolkitRoots(options);
  return {findIn(roots, "bin/ptxas"), findIn(roots, "nvvm/libdevice/libdevice.10.bc")};
}

void reportMissing(const std::string& what, const Options& options, Diagnostics& diagnostics) {
  diagnostics
      .fail(Status::Missing, "tool",
            what + (options.cudaPath.empty() ? ", and no CUDA toolkit was found"
                                             : ", which is not in '" + options.cudaPath + "'"))
      .note("name the toolkit's folder, which holds bin and nvvm, with --cuda-path or CUDA_PATH");
}

std::optional<Libraries> chooseLibraries(const Options& options, const Toolkit& toolkit,
                                         Diagnostics& diagnostics) {
  Libraries libraries{options.mathLibrary};
  if (libraries.mathLibrary.empty() || libraries.mathLibrary == "auto")
    libraries.mathLibrary = toolkit.libdevice || !options.cudaPath.empty() ? "libdevice" : "libclc";
  bool usesLibdevice = libraries.mathLibrary == "libdevice";
  if (!usesLibdevice && libraries.mathLibrary != "libclc") {
    diagnostics
        .fail(Status::BadCommand, "math-library", "unknown math library '" + libraries.mathLibrary + "'")
        .note("choose auto, libdevice or libclc");
    return std::nullopt;
  }
  if (usesLibdevice && !toolkit.libdevice) {
    reportMissing("the math library 'libdevice' needs libdevice.10.bc", options, diagnostics);
    return std::nullopt;
  }
  const std::string libclc = system::dataFile(OCLC_LIBCLC);
  if (!system::isFile(libclc)) {
    diagnostics
        .fail(Status::Missing, "library", "NVIDIA's targets need libclc, and '" + libclc + "' is missing")
        .note("on Debian, install " OCLC_LIBCLC_PACKAGE);
    return std::nullopt;
  }

  if (mathModeOf(options).precision == Precision::Relaxed)
    libraries.paths.push_back(ownLibrary("relaxed_math"));
  for (const char* family :
       {"work_item", "synchronization", "math", "integer", "atomic", "image", "conversion", "half_storage",
        "async_copy", "ordered_atomic", "address_space", "corrected_math", "half_math", "half_values",
        "sub_group", "collective", "bit_field", "float_atomic"})
    libraries.paths.push_back(ownLibrary(family));
  libraries.paths.push_back(ownLibrary(libraries.mathLibrary + "_math"));
  if (usesLibdevice) libraries.paths.push_back(*toolkit.libdevice);
  libraries.paths.push_back(libclc);
  return libraries;
}

}  // namespace oclc::targets::nvidia
