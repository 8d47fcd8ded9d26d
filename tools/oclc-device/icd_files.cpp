#include <dlfcn.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "session.hpp"

namespace oclc::device_tool {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name, const std::string& otherwise) {
  const char* value = std::getenv(name);
  return value && *value ? value : otherwise;
}

/// As ocl-icd finds them: OCL_ICD_VENDORS names a folder, an .icd file or a library.
std::set<fs::path> registeredDrivers() {
  fs::path folder = variable("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors");
  fs::path chosen = variable("OCL_ICD_VENDORS", folder);
  std::error_code error;
  if (chosen.extension() == ".icd" && fs::exists(folder / chosen, error)) return {folder / chosen};
  if (chosen != folder && !fs::is_directory(chosen, error)) return {chosen};
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(chosen, error))
    if (entry.path().extension() == ".icd") files.insert(entry.path());
  return files;
}

}  // namespace

std::vector<RegisteredDriver> loadRegisteredDrivers() {
  std::vector<RegisteredDriver> drivers;
  for (const fs::path& file : registeredDrivers()) {
    std::string library = file;
    if (file.extension() == ".icd" && !std::getline(std::ifstream(file), library))
      drivers.push_back({file, "it is missing or empty"});
    else
      drivers.push_back({file, dlopen(library.c_str(), RTLD_LAZY) ? "" : dlerror()});
  }
  return drivers;
}

}  // namespace oclc::device_tool
