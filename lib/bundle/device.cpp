#include "bundle/device.hpp"

#include "bundle/text.hpp"

namespace oclc::bundle {

bool isDeviceMacro(std::string_view name) {
  return startsWith(name, "cl_") || startsWith(name, "cles_") || startsWith(name, "__opencl_c_") ||
         name == "__IMAGE_SUPPORT__" || name == "__ENDIAN_LITTLE__" || name == "__EMBEDDED_PROFILE__";
}

bool definesMacro(const Device& device, std::string_view name) {
  if (name == "__IMAGE_SUPPORT__" || name == "__opencl_c_images") return device.imageSupport;
  if (name == "__ENDIAN_LITTLE__") return device.littleEndian;
  if (name == "__EMBEDDED_PROFILE__") return device.embeddedProfile;
  if (contains(device.extensions, name) || contains(device.features, name)) return true;
  // Devices before 3.0 list no features, so these follow from what they do list.
  if (name == "__opencl_c_fp64") return contains(device.extensions, "cl_khr_fp64");
  if (name == "__opencl_c_int64")
    return !device.embeddedProfile || contains(device.extensions, "cles_khr_int64");
  return false;
}

}  // namespace oclc::bundle
