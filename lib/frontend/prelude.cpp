#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"
#include "frontend/request.hpp"

namespace oclc::frontend {
namespace {

using llvm::StringRef;

/// What Clang or its header defines for a target, whatever extensions it is told of.
constexpr const char* presumedMacros[] = {"__ENDIAN_LITTLE__",
                                          "__IMAGE_SUPPORT__",
                                          "__opencl_c_int64",
                                          "cl_ext_float_atomics",
                                          "cl_khr_extended_bit_ops",
                                          "cl_khr_integer_dot_product",
                                          "cl_khr_kernel_clock",
                                          "cl_khr_depth_images",
                                          "cl_khr_subgroup_ballot",
                                          "cl_khr_subgroup_clustered_reduce",
                                          "cl_khr_subgroup_extended_types",
                                          "cl_khr_subgroup_non_uniform_arithmetic",
                                          "cl_khr_subgroup_non_uniform_vote",
                                          "cl_khr_subgroup_rotate",
                                          "cl_khr_subgroup_shuffle",
                                          "cl_khr_subgroup_shuffle_relative"};

/// The same for OpenCL C 3.0. In 2.0 the first five are part of the language.
constexpr const char* presumedFeatures[] = {
    "work_group_collective_functions", "atomic_order_seq_cst",        "atomic_scope_device",
    "atomic_scope_all_devices",        "read_write_images",           "kernel_clock_scope_device",
    "kernel_clock_scope_work_group",   "kernel_clock_scope_sub_group"};

/// On demand, Clang would declare it with a generic pointer in every version of the language.
constexpr const char* privateEvents =
    "#ifndef __opencl_c_generic_address_space\n"
    "void __attribute__((overloadable, convergent)) wait_group_events(int, event_t*);\n"
    "#endif\n";

constexpr const char* intelConstants =
    "#ifdef cl_intel_planar_yuv\n"
    "#define CLK_NV12_INTEL 0x410E\n"
    "#endif\n"
    "#ifdef cl_intel_packed_yuv\n"
    "#define CLK_YUYV_INTEL 0x4076\n"
    "#define CLK_UYVY_INTEL 0x4077\n"
    "#define CLK_YVYU_INTEL 0x4078\n"
    "#define CLK_VYUY_INTEL 0x4079\n"
    "#endif\n";

constexpr const char* intelHeader =
#include "intel_header.inc"
    ;

/// Features belong to OpenCL C 3.0, but those of dot products declare functions that every version has.
bool isDefinedIn(const Options& options, StringRef deviceMacro) {
  return options.languageVersion() >= 300 || !deviceMacro.consume_front("__opencl_c_") ||
         deviceMacro.consume_front("integer_dot_product_");
}

std::string definition(const std::string& name, const std::string& value) {
  return "#undef " + name + "\n#define " + name + " " + value + "\n";
}

std::string absentMacros(const Request& request) {
  const Options& options = request.job.options;
  std::vector<std::string> names(std::begin(presumedMacros), std::end(presumedMacros));
  if (options.languageVersion() >= 300)
    for (const char* feature : presumedFeatures) names.push_back(std::string("__opencl_c_") + feature);
  for (const ExtensionFeature& feature : extensionFeatures()) names.push_back(feature.name);
  std::string text;
  for (const std::string& name : names)
    if (!request.dialect.defines(name) &&
        llvm::none_of(options.defines, [&](const auto& define) { return define.name == name; }))
      text += "#undef " + name + "\n";
  return text;
}

bool hasIntelExtensions(const Dialect& dialect) {
  return llvm::any_of(dialect.deviceMacros, [](StringRef macro) { return macro.consume_front("cl_intel_"); });
}

/// It declares the functions of images even where OpenCL C 3.0 refuses their types. There it gets stand-ins.
std::string fullHeader(const Request& request) {
  std::string text = "#include \"" + clangHeaders() + "/opencl-c.h\"\n";
  if (request.job.options.languageVersion() < 300 || request.dialect.defines("__opencl_c_images"))
    return text;
  auto replace = [&](const std::string& keyword, const std::string& standIn) {
    text = "#define " + keyword + " " + standIn + "\n" + text + "#undef " + keyword + "\n";
  };
  for (const char* access :
       {"read_only", "write_only", "read_write", "__read_only", "__write_only", "__read_write"})
    replace(access, "");
  for (const std::string type :
       {"sampler_t", "image1d_t", "image1d_array_t", "image1d_buffer_t", "image2d_t", "image2d_array_t",
        "image2d_depth_t", "image2d_array_depth_t", "image2d_msaa_t", "image2d_array_msaa_t",
        "image2d_msaa_depth_t", "image2d_array_msaa_depth_t", "image3d_t"}) {
    replace(type, "__absent_" + type);
    text.insert(0, "typedef struct { char unused; } __absent_" + type + ";\n");
  }
  return text;
}

/// The built-in types, constants and functions, as far as Clang does not declare them on demand.
std::string declarations(const Request& request) {
  const Dialect& dialect = request.dialect;
  std::string text = "#include \"" + clangHeaders() + "/opencl-c-base.h\"\n" + absentMacros(request);
  text += request.builtIns == BuiltIns::FullHeader ? fullHeader(request) : privateEvents;
  if (hasIntelExtensions(dialect)) text += intelConstants;
  if (hasIntelExtensions(dialect) && !request.omitsIntelFunctions()) text += intelHeader;
  if (!dialect.header.empty()) text += "#include \"" + dialect.header + "\"\n";
  if (request.pointers == Pointers::Generic) text += std::string("#undef ") + genericPointersMacro + "\n";
  return text;
}

/// The user's defines that a driver's text is read without, for they may be named like its functions or
/// parameters. Those that headers test are not among them.
std::vector<bundle::Define> hiddenDefines(const Job& job) {
  std::vector<bundle::Define> hidden;
  for (const bundle::Define& define : allDefines(job))
    if (!bundle::isDeviceMacro(define.name) && !bundle::startsWith(define.name, "__") &&
        !bundle::startsWith(define.name, "CL_"))
      bundle::put(hidden, define);
  return hidden;
}

/// Where the driver's text has defined the name itself, that holds. pop_macro would not do, since Clang lets
/// the source redefine such a macro without a warning.
std::string restored(const bundle::Define& define) {
  if (!define.value) return "";
  // The empty line keeps a final backslash from joining the next directive.
  return "#ifndef " + define.name + "\n#define " + define.name + define.parameters + " " + *define.value +
         "\n\n#endif\n";
}

std::string specConstants(const Request& request) {
  std::string text;
  unsigned id = 0;
  for (const auto& [name, type, value] : request.job.options.specConstants)
    text +=
        type + " __attribute__((overloadable)) __spirv_SpecConstant(int, " + type + ");\n" +
        definition(name, "__spirv_SpecConstant(" + std::to_string(id++) + ", (" + type + ")(" + value + "))");
  return text;
}

}  // namespace

bool Request::omitsIntelFunctions() const {
  // C++ gets code as it is read, whose types would stay in the context of a second reading.
  return !job.options.isCpp() && intelFunctions == IntelFunctions::Omitted &&
         builtIns == BuiltIns::OnDemand && hasIntelExtensions(dialect);
}

std::string prelude(const Request& request) {
  const Options& options = request.job.options;
  const Dialect& dialect = request.dialect;
  // The flag 3 makes this a system header, which is how the user's macros are told from a driver's.
  std::string text = "# 1 \"<built-in>\" 3\n";
  auto define = [&](const std::string& name, const std::string& value) {
    if (llvm::none_of(options.defines, [&](const auto& own) { return own.name == name; }))
      text += definition(name, value);
  };
  define("__OPENCL_VERSION__", std::to_string(dialect.version));
  define("__DATE__", "\"Jan  1 1970\"");
  define("__TIME__", "\"00:00:00\"");
  define("__TIMESTAMP__", "\"Thu Jan  1 00:00:00 1970\"");
  for (const std::string& macro : dialect.deviceMacros)
    if (isDefinedIn(options, macro)) define(macro, "1");
  for (StringRef macro : dialect.macros)
    define(macro.split('=').first.str(), macro.contains('=') ? macro.split('=').second.str() : "1");

  const std::vector<bundle::Define> hidden = hiddenDefines(request.job);
  for (const bundle::Define& own : hidden) text += "#undef " + own.name + "\n";
  text += declarations(request) + (dialect.specConstants ? specConstants(request) : "");
  if (options.standard != options.standardForClang()) {
    define("CL_VERSION_3_1", "310");
    define("__OPENCL_C_VERSION__", "310");
  }
  text += "# 1 \"<command line>\"\n";
  for (const bundle::Define& own : hidden) text += restored(own);
  for (const std::string& file : options.forcedIncludes) text += "#include \"" + file + "\"\n";
  return text;
}

}  // namespace oclc::frontend
