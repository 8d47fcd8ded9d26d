#include "targets/amd/dialect.hpp"

#include <llvm/ADT/STLExtras.h>

#include "bundle/text.hpp"
#include "system/programs.hpp"
#include "targets/amd/device_libraries.hpp"

namespace oclc::targets::amd {
namespace {

using Names = std::vector<std::string>;

/// Every device lists these extensions, and the compiler defines them.
const Names commonMacros{
    "__ENDIAN_LITTLE__",
    "__opencl_c_fp64",
    "__opencl_c_int64",
    "cl_amd_media_ops",
    "cl_amd_media_ops2",
    "cl_khr_byte_addressable_store",
    "cl_khr_fp16",
    "cl_khr_fp64",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_int64_base_atomics",
    "cl_khr_int64_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
};

const Names imageMacros{"__IMAGE_SUPPORT__", "__opencl_c_images", "cl_khr_3d_image_writes"};

/// ROCm has no OpenCL C 3.0, and so lists no features. These are the parts of its 2.0.
const Names features{
    "__opencl_c_atomic_order_acq_rel",
    "__opencl_c_atomic_order_seq_cst",
    "__opencl_c_atomic_scope_all_devices",
    "__opencl_c_atomic_scope_device",
    "__opencl_c_device_enqueue",
    "__opencl_c_generic_address_space",
    "__opencl_c_pipes",
    "__opencl_c_program_scope_global_variables",
    "__opencl_c_subgroups",
    "__opencl_c_work_group_collective_functions",
};

const Names imageFeatures{"__opencl_c_3d_image_writes", "__opencl_c_read_write_images"};

/// Listed, and defined from OpenCL C 2.0 on. Before that, rocm.h removes the macro and leaves the functions.
const Names listedBeforeDefined{"cl_khr_depth_images", "cl_khr_subgroups"};

/// Never listed, and defined from OpenCL C 2.0 on.
const Names onlyDefined{"cl_khr_mipmap_image", "cl_khr_mipmap_image_writes"};

/// Listed, and never defined. rocm.h removes the macros that a profile brings.
const Names onlyListed{"cl_amd_assembly_program", "cl_amd_copy_buffer_p2p", "cl_amd_device_attribute_query",
                       "cl_khr_gl_sharing", "cl_khr_image2d_from_buffer"};

bool userDefines(const std::string& name, const Options& options) {
  return bundle::contains(options.extensionEdits, "+" + name) ||
         llvm::any_of(options.defines, [&](const bundle::Define& define) { return define.name == name; });
}

}  // namespace

Dialect rocmDialect(const TargetId& id, const Options& options) {
  Dialect dialect{"amdgcn-amd-amdhsa", id.processor, id.features};
  dialect.clangArguments = {"-mcode-object-version=" + std::to_string(codeObjectVersion)};
  // The driver reads every 1.x as 1.2.
  if (options.languageVersion() < 120) dialect.clangArguments.emplace_back("-cl-std=CL1.2");
  // Clang's full header needs the image types, also where a program cannot use them.
  if (!id.hasImages && options.languageVersion() >= 300)
    dialect.clangArguments.insert(dialect.clangArguments.end(),
                                  {"-cl-ext=+__opencl_c_images", "-U__opencl_c_images"});
  dialect.version = id.generation < 9 ? 120 : 200;
  dialect.optimizerHints = true;
  dialect.header = system::dataFile("amd/rocm.h");

  for (const Names* names : {&commonMacros, &features, &listedBeforeDefined})
    llvm::append_range(dialect.deviceMacros, *names);
  if (id.hasImages)
    for (const Names* names : {&imageMacros, &imageFeatures})
      llvm::append_range(dialect.deviceMacros, *names);
  if (options.languageVersion() >= 200) llvm::append_range(dialect.deviceMacros, onlyDefined);

  // The driver's Clang has these two, which are newer than Clang 15.
  dialect.macros = {id.hasWave32 ? "__AMDGCN_WAVEFRONT_SIZE__=32" : "__AMDGCN_WAVEFRONT_SIZE__=64",
                    id.hasWave32 ? "__AMDGCN_CUMODE__=0" : "__AMDGCN_CUMODE__=1"};
  for (const std::string& name : llvm::concat<const std::string>(listedBeforeDefined, onlyListed))
    if (userDefines(name, options)) dialect.macros.push_back("__OCLC_KEEP_" + name);
  return dialect;
}

void dropUnlistedAssumptions(bundle::Assumptions& assumptions) {
  llvm::erase_if(assumptions.deviceMacros, [](const bundle::TestedMacro& macro) {
    for (const Names* names : {&features, &imageFeatures, &listedBeforeDefined, &onlyDefined, &onlyListed})
      if (bundle::contains(*names, macro.name)) return true;
    return false;
  });
}

}  // namespace oclc::targets::amd
