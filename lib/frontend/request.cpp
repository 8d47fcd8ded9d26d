#include "frontend/request.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"
#include "job/warnings.hpp"
#include "system/programs.hpp"

namespace oclc::frontend {
namespace {

using llvm::StringRef;

bool isOclcWarning(StringRef option) {
  option.consume_front("-W");
  option.consume_front("no-");
  option.consume_front("error=");
  return llvm::any_of(warnings::all, [&](const Warning& warning) {
    return option == warning.name || (*warning.group && option == warning.group);
  });
}

/// OpenCL C 3.0 ties them to enqueueing kernels, but all that they need is generic pointers.
bool hasBlocks(const Request& request) {
  const Options& options = request.job.options;
  const Dialect& dialect = request.dialect;
  if (options.isCpp() || options.languageVersion() < 200) return false;
  return options.languageVersion() == 200 || dialect.defines("__opencl_c_device_enqueue") ||
         request.pointers == Pointers::Generic ||
         (dialect.defines(genericPointersMacro) && bundle::contains(dialect.supplied, genericPointersMacro));
}

void addLanguageOptions(const Request& request, std::vector<std::string>& arguments) {
  const Options& options = request.job.options;
  for (const std::string& option : options.languageOptions) {
    if (option == "-cl-denorms-are-zero")
      arguments.emplace_back("-fdenormal-fp-math-f32=preserve-sign,preserve-sign");
    else if (option != "-cl-no-subgroup-ifp" && option != "-cl-opt-disable")
      arguments.push_back(option);
  }
  // These need a pragma in the source, so they change no portable program.
  std::string extensions =
      "-cl-ext=-all,+cl_clang_storage_class_specifiers,+__cl_clang_bitfields,"
      "+__cl_clang_non_portable_kernel_param_types";
  for (const std::string& macro : request.dialect.deviceMacros) extensions += ",+" + macro;
  for (const std::string& macro : request.dialect.unreported) {
    extensions += ",+" + macro;
    if (!request.dialect.defines(macro)) arguments.push_back("-U" + macro);
  }
  if (request.pointers == Pointers::Generic) extensions += std::string(",+") + genericPointersMacro;
  arguments.push_back(extensions);
  if (hasBlocks(request)) arguments.emplace_back("-fblocks");
}

void addProcessorOptions(const Dialect& dialect, std::vector<std::string>& arguments) {
  if (!dialect.cpu.empty()) arguments.insert(arguments.end(), {"-target-cpu", dialect.cpu});
  for (const std::string& feature : dialect.cpuFeatures)
    arguments.insert(arguments.end(), {"-target-feature", feature});
}

void addUserOptions(const Job& job, std::vector<std::string>& arguments) {
  for (const bundle::Define& define : allDefines(job)) arguments.push_back(asOption(define));
  for (const std::string& folder : job.options.includeDirectories)
    arguments.insert(arguments.end(), {"-I", folder});
  for (const std::string& option : job.options.warningOptions)
    if (!isOclcWarning(option)) arguments.push_back(option);
}

void addDebugOptions(const Request& request, std::vector<std::string>& arguments) {
  const Options& options = request.job.options;
  for (const auto& [from, to] : options.prefixMap) {
    arguments.push_back("-fmacro-prefix-map=" + from + "=" + to);
    if (options.debugInfo) arguments.push_back("-fdebug-prefix-map=" + from + "=" + to);
  }
  if (!options.debugInfo && request.lineTables == LineTables::Off) return;
  bool hasVariables = options.debugInfo || request.lineTables == LineTables::WithVariables;
  arguments.insert(arguments.end(),
                   {hasVariables ? "-debug-info-kind=limited" : "-debug-info-kind=line-tables-only",
                    "-dwarf-version=4", "-fdebug-compilation-dir=."});
}

}  // namespace

const std::string& clangHeaders() {
  static const std::string folder = system::dataFile(OCLC_CLANG_HEADERS);
  return folder;
}

bool Request::lacksLongs() const {
  return job.profile && job.profile->device.embeddedProfile && !dialect.defines("__opencl_c_int64") &&
         !dialect.defines("cles_khr_int64");
}

bool Request::lacksImages() const { return job.profile && !dialect.defines("__IMAGE_SUPPORT__"); }

bool needsSourceChecks(const Request& request) {
  return request.lacksLongs() || request.lacksImages() ||
         Diagnostics(request.job.options.warningOptions).enabled(warnings::doubleLiteral);
}

std::string displayName(const Input& input) { return input.path == "-" ? "<stdin>" : input.path; }

std::vector<std::string> clangArguments(const Request& request) {
  const Options& options = request.job.options;
  const Dialect& dialect = request.dialect;
  std::vector<std::string> arguments{
      "-triple",
      dialect.triple,
      "-x",
      options.isCpp() ? "clcpp" : "cl",
      "-cl-std=" + options.standardForClang(),
      "-cl-kernel-arg-info",
      "-nostdsysteminc",
      "-nobuiltininc",
      "-internal-isystem",
      clangHeaders(),
      "-ferror-limit",
      "20",
      "-fno-caret-diagnostics",
      "-fno-rtti",
      "-fno-threadsafe-statics",
      "-disable-llvm-passes",
      dialect.optimizerHints && options.optimization == Optimization::Full ? "-O2" : "-O0",
      "-disable-O0-optnone",
      "-main-file-name",
      displayName(request.input)};
  if (!options.debugInfo) arguments.emplace_back("-discard-value-names");
  if (request.builtIns == BuiltIns::OnDemand) arguments.emplace_back("-fdeclare-opencl-builtins");
  addProcessorOptions(dialect, arguments);
  addLanguageOptions(request, arguments);
  addDebugOptions(request, arguments);
  addUserOptions(request.job, arguments);
  // A skipped body may be the one use of a name.
  if (request.bodies == Bodies::ReachedByKernels)
    arguments.insert(arguments.end(), {"-Wno-unused-function", "-Wno-unused-const-variable",
                                       "-Wno-unneeded-internal-declaration"});
  arguments.insert(arguments.end(), dialect.clangArguments.begin(), dialect.clangArguments.end());
  return arguments;
}

std::vector<std::string> driverArguments(const Request& request) {
  const Options& options = request.job.options;
  const Dialect& dialect = request.dialect;
  // For a GPU's own triple, the driver would look for its vendor's libraries.
  std::vector<std::string> arguments{"--target=spir64",
                                     "-x",
                                     options.isCpp() ? "clcpp" : "cl",
                                     "-cl-std=" + options.standardForClang(),
                                     "-cl-no-stdinc",
                                     "-nostdinc",
                                     "-isystem",
                                     clangHeaders()};
  std::vector<std::string> internal{"-triple", dialect.triple};
  addProcessorOptions(dialect, internal);
  addLanguageOptions(request, internal);
  llvm::append_range(internal, dialect.clangArguments);
  for (const std::string& argument : internal) arguments.insert(arguments.end(), {"-Xclang", argument});
  addUserOptions(request.job, arguments);
  return arguments;
}

}  // namespace oclc::frontend
