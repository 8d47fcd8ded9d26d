#include "targets/nvidia/dialect.hpp"

#include "bundle/supplied.hpp"
#include "system/programs.hpp"

namespace oclc::targets::nvidia {
namespace {

/// Those that both the driver's compiler defines and its devices report.
const char* const deviceMacros[] = {
    "__ENDIAN_LITTLE__",
    "__IMAGE_SUPPORT__",
    "cl_khr_3d_image_writes",
    "cl_khr_byte_addressable_store",
    "cl_khr_fp64",
    "cl_khr_global_int32_base_atomics",
    "cl_khr_global_int32_extended_atomics",
    "cl_khr_icd",
    "cl_khr_int64_base_atomics",
    "cl_khr_int64_extended_atomics",
    "cl_khr_local_int32_base_atomics",
    "cl_khr_local_int32_extended_atomics",
    "cl_nv_pragma_unroll",
    "__opencl_c_3d_image_writes",
    "__opencl_c_fp64",
    "__opencl_c_images",
    "__opencl_c_int64",
};

}  // namespace

Dialect driverDialect(const Architecture& architecture, const Options& options) {
  Dialect dialect{"nvptx64-nvidia-nvcl",
                  architecture.processor,
                  {"+ptx" + std::to_string(architecture.processorPtxVersion)}};
  // The driver fuses a product and a sum even across statements, has the keyword asm, and is not CUDA.
  dialect.clangArguments = {"-ffp-contract=fast", "-fgnu-keywords", "-U__CUDA_ARCH__"};
  dialect.deviceMacros.assign(std::begin(deviceMacros), std::end(deviceMacros));
  dialect.macros = {"__NV_CL_C_VERSION=" + std::to_string(options.languageVersion()),
                    "__NV_CL_C_VERSION_1_0=100",
                    "__NV_CL_C_VERSION_1_1=110",
                    "__NV_CL_C_VERSION_1_2=120",
                    "__NV_CL_C_VERSION_2_0=200",
                    "__NV_CL_C_VERSION_3_0=300",
                    "__NV_64_BIT_POINTERS",
                    "__NV_HAVE_VEC3",
                    "__ROUNDING_MODE__=rte"};
  // The driver takes more than its devices report.
  dialect.header = system::dataFile("nvidia/unreported.h");
  dialect.unreported = {"cl_khr_fp16"};
  if (options.languageVersion() >= 300)
    dialect.unreported.emplace_back("__opencl_c_program_scope_global_variables");
  dialect.hasUnreportedGenericPointers = !options.isCpp();
  dialect.supplied = bundle::suppliedOnNvidia();
  dialect.version = options.languageVersion();
  dialect.optimizerHints = true;
  return dialect;
}

}  // namespace oclc::targets::nvidia
