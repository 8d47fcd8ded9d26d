#include "targets/intel/macro_probe.hpp"

#include <llvm/ADT/StringRef.h>

#include <set>

#include "bundle/device.hpp"
#include "bundle/text.hpp"
#include "job/dialect.hpp"

namespace oclc::targets::intel {
namespace {

/// With the portable ones, all that the releases without a list know, and what their headers add to it.
constexpr const char* khronosExtensions =
    "create_command_queue device_uuid expect_assume extended_bit_ops external_memory gl_depth_images "
    "gl_event "
    "gl_msaa_sharing gl_sharing icd il_program image2d_from_buffer integer_dot_product kernel_clock "
    "mipmap_image_writes pci_bus_info priority_hints spir spirv_linkonce_odr "
    "spirv_no_integer_wrap_decoration "
    "subgroup_named_barrier subgroup_rotate suggested_local_work_size throttle_hints";
constexpr const char* intelExtensions =
    "accelerator advanced_motion_estimation bfloat16_conversions command_queue_families "
    "create_buffer_with_properties device_attribute_query device_side_avc_motion_estimation dot_accumulate "
    "driver_diagnostics media_block_io mem_force_host_memory motion_estimation packed_yuv planar_yuv "
    "required_subgroup_size sharing_format_query spirv_device_side_avc_motion_estimation "
    "spirv_media_block_io "
    "spirv_subgroups split_work_group_barrier subgroup_extended_block_read subgroup_local_block_io "
    "subgroup_matrix_multiply_accumulate subgroup_split_matrix_multiply_accumulate subgroups subgroups_char "
    "subgroups_long subgroups_short unified_shared_memory va_api_media_sharing";
constexpr const char* otherMacros =
    "cl_ext_float_atomics CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE FP_FAST_FMA FP_FAST_FMAF FP_FAST_FMA_HALF "
    "__ENABLE_GENERIC__ __VME_TYPES_DEFINED__";

constexpr llvm::StringLiteral answerStart = "warning: (oclc ";

std::set<std::string> candidates(const std::vector<std::string>& listed) {
  std::set<std::string> names;
  auto add = [&](const std::string& prefix, const std::vector<std::string>& rests) {
    for (const std::string& rest : rests) names.insert(prefix + rest);
  };
  add("", portableDialect().deviceMacros);
  add("", bundle::split(otherMacros, " "));
  add("cl_khr_", bundle::split(khronosExtensions, " "));
  add("cl_intel_", bundle::split(intelExtensions, " "));
  for (const ExtensionFeature& feature : extensionFeatures()) names.insert(feature.name);
  for (const std::string& name : listed)
    if (bundle::isDeviceMacro(name) && bundle::isIdentifier(name)) names.insert(name);
  return names;
}

}  // namespace

std::string macroProbe(const std::vector<std::string>& listed) {
  std::string source = "#define TEXT(...) #__VA_ARGS__\n#define VALUE(name) TEXT(name)\n";
  for (const std::string& name : candidates(listed))
    source +=
        "#ifdef " + name + "\n#pragma message(\"(oclc " + name + "=\" VALUE(" + name + ") \")\")\n#endif\n";
  return source + "#error stop\n";
}

std::optional<IntelArchitecture> readMacroProbe(std::string_view output) {
  IntelArchitecture architecture;
  for (const std::string& line : bundle::split(output, "\n")) {
    llvm::StringRef definition = llvm::StringRef(line).split(answerStart).second.rsplit(')').first;
    std::string name = definition.split('=').first.str();
    if (bundle::isDeviceMacro(name))
      architecture.deviceMacros.push_back(name);
    else if (!name.empty())
      architecture.macros.push_back(definition.str());
  }
  if (architecture.deviceMacros.empty()) return std::nullopt;
  return architecture;
}

void addDriversOwnMacros(IntelArchitecture& architecture) {
  std::vector<std::string>& macros = architecture.deviceMacros;
  auto add = [&](const char* names) {
    for (const std::string& name : bundle::split(names, " "))
      if (!bundle::contains(macros, name)) macros.push_back(name);
  };
  add("cl_intel_sharing_format_query cl_intel_unified_shared_memory");
  if (bundle::contains(macros, "__IMAGE_SUPPORT__"))
    add("cl_intel_media_block_io cl_khr_depth_images cl_khr_image2d_from_buffer cl_khr_mipmap_image "
        "cl_khr_mipmap_image_writes");
  if (bundle::contains(macros, "cl_intel_motion_estimation")) add("cl_intel_advanced_motion_estimation");
  if (bundle::leadingNumber(architecture.ipVersion) >= 11) add("cl_intel_subgroup_local_block_io");
}

}  // namespace oclc::targets::intel
