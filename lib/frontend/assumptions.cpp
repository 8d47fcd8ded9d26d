#include "frontend/assumptions.hpp"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Regex.h>

#include "bundle/text.hpp"
#include "frontend/invocation/clang.hpp"
#include "job/warnings.hpp"

namespace oclc::frontend {
namespace {

using llvm::StringRef;

/// Before OpenCL C 3.0, some drivers define the macros of a device's features, and others do not.
bool isAskedOfDevice(StringRef macro, const Options& options) {
  if (bundle::startsWith(macro, "cl_clang_") || !bundle::isDeviceMacro(macro)) return false;
  return !bundle::startsWith(macro, "__opencl_c_") || macro == "__opencl_c_int64" ||
         options.languageVersion() >= 300;
}

/// The extension with which a built-in constant comes, or null.
const char* extensionOfConstant(StringRef macro) {
  static const llvm::Regex ofHalves(
      "^(HALF_(DIG|EPSILON|RADIX|MANT_DIG|(MAX|MIN)(_10)?(_EXP)?)|M_[A-Z0-9_]+_H)$");
  static const llvm::Regex ofDoubles(
      "^(DBL_.*|M_(E|LOG2E|LOG10E|LN2|LN10|PI|PI_[24]|[12]_PI|2_SQRTPI|SQRT2|SQRT1_2))$");
  return ofHalves.match(macro) ? "cl_khr_fp16" : ofDoubles.match(macro) ? "cl_khr_fp64" : nullptr;
}

/// Whether the name is of a kind that drivers define, and no query tells if one does.
bool isUnverifiable(StringRef macro, const Options& options) {
  static constexpr llvm::StringLiteral knowable[] = {"__OPENCL_VERSION__",
                                                     "__OPENCL_C_VERSION__",
                                                     "__OPENCL_CPP_VERSION__",
                                                     "__FAST_RELAXED_MATH__",
                                                     "__cplusplus",
                                                     "__LINE__",
                                                     "__FILE__",
                                                     "__COUNTER__",
                                                     "__has_include",
                                                     "__has_include_next",
                                                     "_Pragma"};
  if (bundle::isDeviceMacro(macro)) return !isAskedOfDevice(macro, options);
  if (llvm::is_contained(knowable, macro) || macro.consume_front("__CL_CPP_")) return false;
  // A driver need not know the versions after the source's.
  if (macro.consume_front("CL_VERSION_"))
    return 100 * bundle::leadingNumber(macro) + 10 * bundle::leadingNumber(macro.split('_').second) >
           options.languageVersion();
  return llvm::any_of(std::array{"_", "CL_", "FP_FAST_", "POCL_"},
                      [&](const char* prefix) { return bundle::startsWith(macro, prefix); });
}

/// Preprocesses the source as devices of other versions would, outward until something differs.
void findVersionRange(const Request& request, bundle::Assumptions& assumptions) {
  // The last stands for every version to come.
  static constexpr unsigned versions[] = {100, 110, 120, 200, 210, 220, 300, 310, 9990};
  uint64_t expected = fingerprint(request);
  auto readsTheSame = [&](unsigned version) {
    Request other = request;
    other.dialect.version = version;
    return fingerprint(other) == expected;
  };
  assumptions.minVersion = assumptions.maxVersion = request.dialect.version;
  for (unsigned version : llvm::reverse(versions)) {
    if (version >= request.dialect.version) continue;
    if (!readsTheSame(version)) break;
    assumptions.minVersion = version == versions[0] ? 0 : version;
  }
  for (unsigned version : versions) {
    if (version <= request.dialect.version) continue;
    if (!readsTheSame(version)) break;
    assumptions.maxVersion = version == *std::rbegin(versions) ? UINT32_MAX : version;
  }
}

}  // namespace

bundle::Assumptions assumptionsOf(const Request& request, const Observations& seen,
                                  const ExpandedSource& expanded) {
  const Options& options = request.job.options;
  bundle::Assumptions assumptions;
  std::set<std::string> implied;
  for (const auto& [name, test] : seen.tests) {
    if (const char* extension = extensionOfConstant(name)) implied.insert(extension);
    if (isAskedOfDevice(name, options)) assumptions.deviceMacros.push_back({name, test.defined});
    if (isUnverifiable(name, options)) assumptions.unverifiableMacros.push_back(name);
  }
  // Without fp64 a literal such as 0.1 is a float.
  if (seen.hasDoubleLiteral && !options.has("-cl-single-precision-constant")) implied.insert("cl_khr_fp64");
  for (const std::string& name : implied)
    if (!seen.tests.count(name)) assumptions.deviceMacros.push_back({name, request.dialect.defines(name)});
  if (seen.usesVersion) findVersionRange(request, assumptions);

  std::set<uint32_t> identifiers(seen.identifiers.begin(), seen.identifiers.end());
  identifiers.insert(expanded.identifiers.begin(), expanded.identifiers.end());
  assumptions.identifiers.assign(identifiers.begin(), identifiers.end());
  return assumptions;
}

bundle::Assumptions sourceAssumptionsOf(const Request& request, const ExpandedSource& expanded,
                                        const bundle::Assumptions& compiled) {
  bundle::Assumptions assumptions;
  for (const std::string& name : expanded.fixedMacros) {
    assumptions.fixedMacros.push_back(name);
    if (isAskedOfDevice(name, request.job.options))
      assumptions.deviceMacros.push_back({name, request.dialect.defines(name)});
    if (llvm::is_contained(compiled.unverifiableMacros, name)) assumptions.unverifiableMacros.push_back(name);
    if (name == "__OPENCL_VERSION__")
      std::tie(assumptions.minVersion, assumptions.maxVersion) =
          std::tie(compiled.minVersion, compiled.maxVersion);
  }
  return assumptions;
}

std::string standaloneHeader(const Job& job, const bundle::Assumptions& source) {
  std::map<std::string, bundle::Define> defines;
  for (bundle::Define& define : allDefines(job)) defines[define.name] = define;
  auto refusal = [](const char* test, const std::string& name) {
    return test + name + "\n#error \"" + name +
           " chose an include when oclc inlined them, and cannot change\"\n#endif\n";
  };

  std::string defaults;
  std::string fixed;
  for (const auto& [name, define] : defines) {
    // The comment keeps a backslash at the value's end from joining the next line.
    std::string line = "#define " + name + define.parameters + " " + define.value.value_or("") + " /**/\n";
    if (!define.value)
      defaults += "#undef " + name + "\n";
    else if (llvm::is_contained(source.fixedMacros, name))
      fixed += line;
    else
      defaults += "#ifndef " + name + "\n" + line + "#endif\n";
  }
  // The preprocessor cannot compare two values, but it does notice a definition that differs.
  if (!fixed.empty())
    fixed = "#pragma clang diagnostic push\n#pragma clang diagnostic error \"-Wmacro-redefined\"\n" + fixed +
            "#pragma clang diagnostic pop\n";
  for (const bundle::TestedMacro& macro : source.deviceMacros)
    fixed += refusal(macro.defined ? "#ifndef " : "#ifdef ", macro.name);
  for (const std::string& name : source.fixedMacros)
    if (!defines.count(name) && !bundle::isDeviceMacro(name) && !bundle::startsWith(name, "__") &&
        !bundle::startsWith(name, "CL_"))
      fixed += refusal("#ifdef ", name);
  return defaults + fixed;
}

void warnOfUnverifiableMacros(const Observations& seen, const Options& options, Diagnostics& diagnostics) {
  for (const auto& [name, test] : seen.tests)
    if (isUnverifiable(name, options))
      diagnostics.warn(warnings::unverifiableMacro, test.location,
                       "no query tells whether a driver defines '" + name +
                           "'; precompiled code takes it as " + (test.defined ? "defined" : "undefined"));
}

}  // namespace oclc::frontend
