#include "bundle/supplied.hpp"

namespace oclc::bundle {

const std::vector<std::string>& suppliedOnNvidia() {
  // It is never destroyed, for the layer answers while an application exits.
  static const auto* all = [] {
    auto* names = new std::vector<std::string>{"cl_ext_float_atomics"};
    for (const char* extension :
         {"extended_bit_ops", "fp16", "integer_dot_product", "subgroup_ballot", "subgroup_clustered_reduce",
          "subgroup_extended_types", "subgroup_non_uniform_arithmetic", "subgroup_non_uniform_vote",
          "subgroup_rotate", "subgroup_shuffle", "subgroup_shuffle_relative", "subgroups"})
      names->push_back(std::string("cl_khr_") + extension);
    for (const char* feature :
         {"atomic_order_acq_rel", "atomic_order_seq_cst", "atomic_scope_device",
          "ext_fp16_global_atomic_load_store", "ext_fp16_local_atomic_load_store", "generic_address_space",
          "integer_dot_product_input_4x8bit", "integer_dot_product_input_4x8bit_packed",
          "program_scope_global_variables", "subgroups", "work_group_collective_functions"})
      names->push_back(std::string("__opencl_c_") + feature);
    for (const char* type : {"16", "32", "64"})
      for (const char* operation :
           {"global_atomic_add", "global_atomic_min_max", "local_atomic_add", "local_atomic_min_max"})
        names->push_back(std::string("__opencl_c_ext_fp") + type + "_" + operation);
    return names;
  }();
  return *all;
}

std::string propertyOf(const Artifact& artifact, std::string_view name) {
  for (const Property& property : artifact.properties)
    if (property.name == name) return property.value;
  return "";
}

}  // namespace oclc::bundle
