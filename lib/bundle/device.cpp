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

bool supports(const Device& device, std::string_view need) {
  if (definesMacro(device, need)) return true;
  if (need == "__opencl_c_subgroups" || need == "cl_khr_subgroups")
    return definesMacro(device, "__opencl_c_subgroups") || definesMacro(device, "cl_khr_subgroups") ||
           definesMacro(device, "cl_intel_subgroups") || (device.version >= 210 && device.version < 300);
  if (need == "__opencl_c_3d_image_writes") return definesMacro(device, "cl_khr_3d_image_writes");
  if (device.version < 200 || device.version >= 300) return false;
  if (need == "__opencl_c_read_write_images") return device.imageSupport;
  for (std::string_view feature :
       {"__opencl_c_atomic_", "__opencl_c_device_enqueue", "__opencl_c_generic_address_space",
        "__opencl_c_pipes", "__opencl_c_program_scope_global_variables",
        "__opencl_c_work_group_collective_functions"})
    if (startsWith(need, feature)) return true;
  return false;
}

bool isRocm(const Device& device) { return startsWith(device.architecture, "gfx"); }

bool isPocl(const Device& device) { return device.platform == "Portable Computing Language"; }

bool mayRunUnevenGroups(const Device& device) {
  return device.version >= 300 ? device.unevenGroups : device.version >= 200 || isRocm(device);
}

}  // namespace oclc::bundle
