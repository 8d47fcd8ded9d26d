#include "job/dialect.hpp"

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "bundle/text.hpp"

namespace oclc {
namespace {

using Macros = std::set<std::string>;
using Pair = std::pair<const char*, const char*>;

constexpr const char* subGroups = "__opencl_c_subgroups";

/// Two names for one ability. Clang refuses to have one without the other.
constexpr Pair twins[] = {{"cl_khr_fp64", "__opencl_c_fp64"},
                          {"cl_khr_3d_image_writes", "__opencl_c_3d_image_writes"},
                          {"__IMAGE_SUPPORT__", "__opencl_c_images"}};

/// The first of each pair needs the second.
constexpr Pair prerequisites[] = {{"__opencl_c_3d_image_writes", "__opencl_c_images"},
                                  {"__opencl_c_read_write_images", "__opencl_c_images"},
                                  {"__opencl_c_pipes", "__opencl_c_generic_address_space"},
                                  {"__opencl_c_device_enqueue", "__opencl_c_generic_address_space"},
                                  {"__opencl_c_device_enqueue", "__opencl_c_program_scope_global_variables"}};

void add(Macros& macros, const std::string& name) {
  if (!macros.insert(name).second) return;
  for (auto [one, other] : twins)
    if (name == one || name == other) add(macros, name == one ? other : one);
  for (auto [feature, needed] : prerequisites)
    if (name == feature) add(macros, needed);
}

void remove(Macros& macros, const std::string& name) {
  if (!macros.erase(name)) return;
  for (auto [one, other] : twins)
    if (name == one || name == other) remove(macros, name == one ? other : one);
  for (auto [feature, needed] : prerequisites)
    if (name == needed) remove(macros, feature);
}

/// An extension that comes without any of its features has them all.
void addFeaturesOf(Macros& macros, const std::string& extension) {
  std::vector<std::string> features;
  for (const ExtensionFeature& feature : extensionFeatures()) {
    if (feature.extension != extension) continue;
    if (macros.count(feature.name)) return;
    features.push_back(feature.name);
  }
  macros.insert(features.begin(), features.end());
}

void removeStrayFeatures(Macros& macros) {
  for (const ExtensionFeature& feature : extensionFeatures())
    if (!macros.count(feature.extension) ||
        (!feature.typeExtension.empty() && !macros.count(feature.typeExtension)))
      macros.erase(feature.name);
}

/// What -cl-ext=-all leaves. Before OpenCL C 3.0, images are neither an extension nor a feature.
bool survivesRemovingAll(const std::string& name, const Options& options) {
  if (name == "__IMAGE_SUPPORT__" || name == "__opencl_c_images") return options.languageVersion() < 300;
  return name == "__ENDIAN_LITTLE__" || name == "__EMBEDDED_PROFILE__" || name == "__opencl_c_int64";
}

}  // namespace

bool Dialect::defines(std::string_view deviceMacro) const {
  return std::find(deviceMacros.begin(), deviceMacros.end(), deviceMacro) != deviceMacros.end();
}

const std::vector<ExtensionFeature>& extensionFeatures() {
  static const std::vector<ExtensionFeature> all = [] {
    std::vector<ExtensionFeature> features{
        {"__opencl_c_integer_dot_product_input_4x8bit", "cl_khr_integer_dot_product"},
        {"__opencl_c_integer_dot_product_input_4x8bit_packed", "cl_khr_integer_dot_product"}};
    for (std::string type : {"fp16", "fp32", "fp64"})
      for (const char* space : {"global", "local"})
        for (std::string operation : {"add", "min_max", "load_store"})
          if (operation != "load_store" || type == "fp16")
            features.push_back({"__opencl_c_ext_" + type + "_" + space + "_atomic_" + operation,
                                "cl_ext_float_atomics", type == "fp32" ? "" : "cl_khr_" + type});
    return features;
  }();
  return all;
}

Dialect portableDialect(unsigned addressBits) {
  Dialect dialect{addressBits == 32 ? "spir-unknown-unknown" : "spir64-unknown-unknown"};
  dialect.deviceMacros = {"__ENDIAN_LITTLE__", "__IMAGE_SUPPORT__"};
  for (const char* extension : {"3d_image_writes",
                                "byte_addressable_store",
                                "depth_images",
                                "fp16",
                                "fp64",
                                "global_int32_base_atomics",
                                "global_int32_extended_atomics",
                                "int64_base_atomics",
                                "int64_extended_atomics",
                                "local_int32_base_atomics",
                                "local_int32_extended_atomics",
                                "mipmap_image",
                                "srgb_image_writes",
                                "subgroup_ballot",
                                "subgroup_clustered_reduce",
                                "subgroup_extended_types",
                                "subgroup_non_uniform_arithmetic",
                                "subgroup_non_uniform_vote",
                                "subgroup_shuffle",
                                "subgroup_shuffle_relative",
                                "subgroups"})
    dialect.deviceMacros.push_back(std::string("cl_khr_") + extension);
  for (const char* feature :
       {"3d_image_writes", "atomic_order_acq_rel", "atomic_order_seq_cst", "atomic_scope_all_devices",
        "atomic_scope_device", "device_enqueue", "fp64", "generic_address_space", "images", "int64", "pipes",
        "program_scope_global_variables", "read_write_images", "subgroups",
        "work_group_collective_functions"})
    dialect.deviceMacros.push_back(std::string("__opencl_c_") + feature);
  return dialect;
}

void applyDevice(Dialect& dialect, const bundle::Device& device) {
  Macros candidates{"__IMAGE_SUPPORT__", "__ENDIAN_LITTLE__", "__EMBEDDED_PROFILE__", "__opencl_c_int64"};
  candidates.insert(device.extensions.begin(), device.extensions.end());
  candidates.insert(device.features.begin(), device.features.end());
  // A profile is a user's file, and these names end up in preprocessor text.
  auto isName = [](const std::string& name) {
    return std::all_of(name.begin(), name.end(), [](unsigned char c) { return std::isalnum(c) || c == '_'; });
  };
  dialect.deviceMacros.clear();
  for (const std::string& name : candidates)
    if (isName(name) && bundle::isDeviceMacro(name) && bundle::definesMacro(device, name))
      dialect.deviceMacros.push_back(name);
  dialect.version = device.version;
}

Dialect dialectOf(const Job& job, Dialect dialect) {
  // No older device reads that language.
  if (job.options.languageVersion() > 300) dialect.version = job.options.languageVersion();
  if (job.profile) applyDevice(dialect, job.profile->device);
  Macros macros;
  for (const std::string& name : dialect.deviceMacros) add(macros, name);
  for (const std::string& name : dialect.deviceMacros) addFeaturesOf(macros, name);
  const Macros original = macros;
  for (const std::string& edit : job.options.extensionEdits) {
    if (edit == "+all")
      macros.insert(original.begin(), original.end());
    else if (edit == "-all")
      for (auto name = macros.begin(); name != macros.end();)
        name = survivesRemovingAll(*name, job.options) ? std::next(name) : macros.erase(name);
    else if (edit.front() == '+')
      add(macros, edit.substr(1));
    else
      remove(macros, edit.substr(1));
    if (edit.front() == '+') addFeaturesOf(macros, edit.substr(1));
    if (edit.substr(1) == "cl_khr_subgroups" && bundle::contains(dialect.supplied, subGroups))
      (edit.front() == '+' ? add : remove)(macros, subGroups);
  }
  removeStrayFeatures(macros);
  dialect.deviceMacros.assign(macros.begin(), macros.end());
  return dialect;
}

}  // namespace oclc
