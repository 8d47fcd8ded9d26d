// What an ICD loader calls to load the layer. The environment says what it is to do.

#include <CL/cl_layer.h>

#include <filesystem>
#include <mutex>

#include "job/profile_file.hpp"
#include "layer/dispatch.hpp"
#include "layer/hooks.hpp"
#include "layer/tally.hpp"

namespace oclc::layer {
namespace {

cl_icd_dispatch ownTable;

/// Absolute, for the application may change its working folder.
std::string folderIn(const char* variable) {
  std::string folder = loader::environmentVariable(variable);
  return folder.empty() ? "" : std::filesystem::absolute(folder).string();
}

void hookAll() {
  namespace variables = recording::variables;
  const std::string recorded = folderIn(variables::record);
  const std::string served = folderIn(variables::serve);
  if (!recorded.empty() && !served.empty())
    throw usageError(std::string("both ") + variables::record + " and " + variables::serve + " are set");
  if (!recorded.empty()) {
    std::optional<Profile> profile;
    if (std::string name = loader::environmentVariable(variables::profile); !name.empty())
      profile = loadProfile(name);
    hookRecorder(ownTable, recording::Folder::create(recorded),
                 profile ? std::optional(profile->device) : std::nullopt);
    if (profile) hookImpersonation(ownTable, std::move(*profile));
  } else if (!served.empty()) {
    bool isStrict = loader::environmentVariable(variables::strict) == "1";
    bool compiles = loader::environmentVariable(variables::compile) == "1";
    if (compiles) {
      recording::Folder::create(served);
      hookAdditions(ownTable);
      hookIlPrograms(ownTable);
    }
    hookServedBuilds(ownTable, served, compiles ? Baking::OnDemand : Baking::Never,
                     isStrict ? Miss::Fails : Miss::GoesToDriver);
    hookServedPrograms(ownTable);
    hookServedQueries(ownTable);
    hookServedKernels(ownTable);
  }
}

void start(const cl_icd_dispatch& below) try {
  setNext(below);
  tally(Event::Reached);
  hookAll();
} catch (const std::exception& error) {
  say(std::string("the layer does nothing: ") + error.what());
}

}  // namespace
}  // namespace oclc::layer

using namespace oclc::layer;

extern "C" cl_int clGetLayerInfo(cl_layer_info query, size_t capacity, void* value, size_t* size) {
  const Reply reply{capacity, value, size};
  if (query == CL_LAYER_API_VERSION) return reply.value<cl_layer_api_version>(CL_LAYER_API_VERSION_100);
  return query == CL_LAYER_NAME ? reply.text("oclc") : CL_INVALID_VALUE;
}

extern "C" cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* below, cl_uint* ownEntries,
                              const cl_icd_dispatch** own) {
  constexpr cl_uint needed =
      offsetof(cl_icd_dispatch, clSetProgramSpecializationConstant) / sizeof(void*) + 1;
  if (!below || !ownEntries || !own || entries < needed) return CL_INVALID_VALUE;
  // A process may have two ICD loaders. Each reaches a driver through its objects, so either serves.
  static std::once_flag once;
  std::call_once(once, start, *below);
  *ownEntries = needed;
  *own = &ownTable;
  return CL_SUCCESS;
}

/// Khronos' loader asks for this one.
extern "C" cl_int clInitLayerWithProperties(cl_uint entries, const cl_icd_dispatch* below,
                                            cl_uint* ownEntries, const cl_icd_dispatch** own,
                                            const cl_properties*) {
  return clInitLayer(entries, below, ownEntries, own);
}
