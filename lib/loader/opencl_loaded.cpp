// For the forms of the loader that are not linked to OpenCL. They call the library that the process has
// loaded. The dispatch table in a handle would not do: it lies below the layers, holds only a tag under
// version 2 of cl_khr_icd, and is the host's under Wine.

#include "loader/entry_points.hpp"
#include "loader/platform.hpp"
#include "loader/request.hpp"

namespace oclc::loader {

EntryPoints defaultEntryPoints() {
  void* library = openLoadedOpenCl();
  if (!library)
    throw Refusal(OCLC_INVALID_ARGUMENT,
                  "no OpenCL library was found in this process; name yours with oclc_use_opencl()");
  EntryPoints table{};
  if (const char* fault = lookUpEntryPoints(findFunction, library, table))
    throw Refusal(OCLC_INVALID_ARGUMENT, fault);
  return table;
}

}  // namespace oclc::loader
