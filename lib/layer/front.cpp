// A libOpenCL that stands before the real one, for NVIDIA's ignores OPENCL_LAYERS. It passes every call on,
// through those layers where the real one has not loaded them.

#include <CL/cl_layer.h>
#include <dlfcn.h>

#include <algorithm>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <string>
#include <type_traits>
#include <vector>

#include "recording/environment.hpp"

/// By this a front knows itself, or that of another installation.
extern "C" const bool oclcIsFront = true;

namespace {

struct Table : cl_icd_dispatch {
#ifndef CL_VERSION_3_1
  cl_int (*clGetKernelSuggestedLocalWorkSize)(cl_command_queue, cl_kernel, cl_uint, const size_t*,
                                              const size_t*, size_t*);
#endif
};
constexpr cl_uint tableEntries = sizeof(Table) / sizeof(void*);

/// The folders in which the application itself looks for a library, but for those of ld.so.conf.
std::vector<std::string> libraryPath() {
  void* application = dlopen(nullptr, RTLD_LAZY);
  Dl_serinfo sizes{};
  dlinfo(application, RTLD_DI_SERINFOSIZE, &sizes);
  std::vector<Dl_serinfo> memory(sizes.dls_size / sizeof sizes + 1, sizes);
  dlinfo(application, RTLD_DI_SERINFO, memory.data());
  const Dl_serpath* paths = memory.front().dls_serpath;
  std::vector<std::string> folders(sizes.dls_cnt);
  for (size_t i = 0; i < folders.size(); ++i) folders[i] = paths[i].dls_name;
  return folders;
}

void* openIcdLoader() {
  std::vector<std::string> files = libraryPath();
  for (std::string& file : files) file += "/libOpenCL.so.1";
  if (const char* named = secure_getenv(oclc::recording::variables::icdLoader)) files.emplace_back(named);
  for (const std::string& file : files)
    if (void* library = dlopen(file.c_str(), RTLD_LAZY); library && !dlsym(library, "oclcIsFront"))
      return library;
  return nullptr;
}

std::vector<std::string> layerFiles() {
  const char* variable = secure_getenv("OPENCL_LAYERS");
  const std::string list = variable ? variable : "";
  std::vector<std::string> files;
  for (size_t start = 0, end = 0; start < list.size(); start = end + 1) {
    end = std::min(list.find(':', start), list.size());
    std::string file = list.substr(start, end - start);
    if (!file.empty() && std::count(files.begin(), files.end(), file) == 0) files.push_back(file);
  }
  return files;
}

/// Puts a layer's functions in place of the table's.
void addLayer(const std::string& file, Table& table) {
  void* library = dlopen(file.c_str(), RTLD_LAZY);
  if (!library) return;
  // A layer keeps the table that it is given, and older ones lack the last argument.
  static auto* below = new std::deque<Table>;
  using Init = cl_int (*)(cl_uint, const cl_icd_dispatch*, cl_uint*, const cl_icd_dispatch**, const void*);
  void* init = dlsym(library, "clInitLayer");
  if (!init) init = dlsym(library, "clInitLayerWithProperties");
  cl_uint count = 0;
  const cl_icd_dispatch* own = nullptr;
  if (!init || reinterpret_cast<Init>(init)(tableEntries, &below->emplace_back(table), &count, &own, nullptr))
    return;
  for (cl_uint i = 0; i < std::min(count, tableEntries); ++i)
    if (void* function = reinterpret_cast<void* const*>(own)[i])
      reinterpret_cast<void**>(&table)[i] = function;
}

Table current;
thread_local bool isStarting = false;

void start() {
  void* loader = openIcdLoader();
  if (!loader) return;
#define OCLC_FUNCTION(name) current.name = reinterpret_cast<decltype(current.name)>(dlsym(loader, #name));
#include "front_functions.inc"
#undef OCLC_FUNCTION
  cl_uint platforms = 0;
  current.clGetPlatformIDs(0, nullptr, &platforms);  // Now it loads its layers, if it ever does.
  std::vector<std::string> layers = layerFiles();
  auto isLoaded = [](const std::string& file) { return dlopen(file.c_str(), RTLD_LAZY | RTLD_NOLOAD); };
  if (std::any_of(layers.begin(), layers.end(), isLoaded)) return;
  for (const std::string& file : layers) addLayer(file, current);
}

/// A driver or a layer may call back while it is being loaded.
const Table& table() {
  static std::once_flag once;
  if (!isStarting)
    std::call_once(once, [] {
      isStarting = true;
      start();
      isStarting = false;
    });
  return current;
}

template <auto entry, typename Function>
struct Forwarder;

template <auto entry, typename Value, typename... Arguments>
struct Forwarder<entry, Value (*)(Arguments...)> {
  static Value call(Arguments... arguments) {
    if (auto* function = table().*entry) return function(arguments...);
    if constexpr (std::is_same_v<Value, cl_int>)
      return current.clGetPlatformIDs ? CL_INVALID_OPERATION : CL_PLATFORM_NOT_FOUND_KHR;
    else
      return Value();
  }
};

}  // namespace

// An indirect function needs no list of its parameters.
#define OCLC_FUNCTION(name)                                                               \
  extern "C" __attribute__((visibility("hidden"))) void* oclcFind_##name() {              \
    return reinterpret_cast<void*>(Forwarder<&Table::name, decltype(Table::name)>::call); \
  }                                                                                       \
  void oclcExport_##name() __asm__(#name) __attribute__((ifunc("oclcFind_" #name)));
#include "front_functions.inc"
