#include "planning.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>
#include <llvm/Support/Threading.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "failure.hpp"
#include "files.hpp"
#include "job/profile_file.hpp"

namespace oclc::tool {
namespace {

using llvm::StringRef;

bool isIdentifier(StringRef name) {
  auto allowed = [](char c) { return llvm::isAlnum(c) || c == '_' || c == '$' || !llvm::isASCII(c); };
  return !name.empty() && !llvm::isDigit(name.front()) && llvm::all_of(name, allowed);
}

void checkMacro(const Argument& argument, StringRef name) {
  if (!isIdentifier(name))
    throw usageError("'" + argument.name + " " + argument.value + "' does not start with a macro's name");
  if (argument.value.find_first_of("\r\n") != std::string::npos)
    throw usageError("the value of the macro '" + name.str() + "' has a line break");
}

bundle::Define parseDefine(const Argument& argument) {
  if (argument.option == Opt::U) {
    checkMacro(argument, argument.value);
    return {argument.value, std::nullopt};
  }
  auto [head, value] = StringRef(argument.value).split('=');
  StringRef name = head.take_until([](char c) { return c == '('; });
  checkMacro(argument, name);
  return {name.str(), head.size() == argument.value.size() ? "1" : value.str(),
          head.substr(name.size()).str()};
}

/// Splits at commas outside parentheses.
std::vector<std::string> splitValues(StringRef list) {
  std::vector<std::string> values(1);
  int depth = 0;
  for (char c : list) {
    depth += (c == '(') - (c == ')');
    if (c == ',' && depth == 0)
      values.emplace_back();
    else
      values.back() += c;
  }
  return values;
}

bundle::VariantAxis parseVariant(const Argument& argument) {
  auto [name, list] = StringRef(argument.value).split('=');
  if (list.empty()) throw usageError("'--variant " + argument.value + "' lists no values; write NAME=a,b");
  checkMacro(argument, name);
  bundle::VariantAxis axis{name.str(), splitValues(list)};
  if (std::set(axis.values.begin(), axis.values.end()).size() != axis.values.size())
    throw usageError("'--variant " + argument.value + "' repeats a value");
  return axis;
}

bundle::SpecConstant parseSpecConstant(const Argument& argument) {
  static const std::vector<StringRef> types{"bool", "char", "uchar", "short", "ushort", "int",
                                            "uint", "long", "ulong", "float", "double"};
  static const llvm::Regex literal(
      "^(true|false|[-+]?(0[xX][0-9a-fA-F]+|[0-9]+)[uUlL]*|[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)"
      "?[fF]?)$");
  auto [head, value] = StringRef(argument.value).split('=');
  auto [name, type] = head.split(':');
  if (type.empty() || value.empty())
    throw usageError("'--spec " + argument.value + "' is not NAME:TYPE=DEFAULT");
  checkMacro(argument, name);
  if (!llvm::is_contained(types, type))
    throw usageError("'" + type.str() + "' is no type for --spec; the types are " + llvm::join(types, ", "));
  if (!literal.match(value))
    throw usageError("the default in '--spec " + argument.value + "' is not a number");
  return {name.str(), type.str(), value.str()};
}

std::string parseStandard(const std::string& value) {
  static const std::vector<StringRef> known{"CL1.0", "CL1.1", "CL1.2",    "CL2.0",
                                            "CL3.0", "CL3.1", "CLC++1.0", "CLC++2021"};
  std::string standard = StringRef(value).upper();
  if (standard == "CLC++") return "CLC++1.0";
  if (!llvm::is_contained(known, standard))
    throw usageError("'-cl-std=" + value + "' is no known version; they are " + llvm::join(known, ", "));
  return standard;
}

void addExtensionEdits(const std::string& list, Options& options) {
  for (const std::string& edit : splitValues(list)) {
    StringRef name = edit;
    bool removes = name.consume_front("-");
    if (!removes) name.consume_front("+");
    if (!isIdentifier(name) || (name != "all" && !bundle::isDeviceMacro(name)))
      throw usageError("'" + edit + "' in -cl-ext names no extension or feature; write +cl_khr_fp16 or -all");
    options.extensionEdits.push_back((removes ? "-" : "+") + name.str());
  }
}

PrefixMapping parsePrefixMapping(const std::string& value) {
  size_t equals = value.find('=');
  if (equals == std::string::npos) throw usageError("'-ffile-prefix-map=" + value + "' is not OLD=NEW");
  return {value.substr(0, equals), value.substr(equals + 1)};
}

TargetName parseTarget(const std::string& text) {
  if (auto target = parseTargetName(text)) return *target;
  throw usageError("unknown target '" + text +
                   "'; the targets are spirv, spirv32, ptx, cubin, amd, intel, device and source");
}

void addProfile(const std::string& argument, std::vector<Profile>& profiles) try {
  Profile profile = loadProfile(argument);
  for (const Profile& known : profiles) {
    if (known.name != profile.name) continue;
    if (profileDocument(known.device) == profileDocument(profile.device)) return;
    throw usageError("the profiles '" + known.argument + "' and '" + argument +
                     "' have one name; rename a file");
  }
  profiles.push_back(std::move(profile));
} catch (const ProfileError& error) {
  throw usageError(error.what());
}

void apply(const Argument& argument, scheduler::Plan& plan) {
  Options& options = plan.common.options;
  const std::string& value = argument.value;
  if (argument.section == Opt::cl_options && !options.has(argument.name))
    options.languageOptions.push_back(argument.name);
  switch (argument.option) {
    case Opt::D:
    case Opt::U: options.defines.push_back(parseDefine(argument)); break;
    case Opt::I: options.includeDirectories.push_back(value); break;
    case Opt::forced_include: options.forcedIncludes.push_back(value); break;
    case Opt::cl_std: options.standard = parseStandard(value); break;
    case Opt::cl_ext: addExtensionEdits(value, options); break;
    case Opt::prefix_map: options.prefixMap.push_back(parsePrefixMapping(value)); break;
    case Opt::spec: options.specConstants.push_back(parseSpecConstant(argument)); break;
    case Opt::w:
    case Opt::W: options.warningOptions.push_back(argument.name + value); break;
    case Opt::O0:
    case Opt::cl_opt_disable: options.optimization = Optimization::None; break;
    case Opt::O2:
      options.optimization = options.has("-cl-opt-disable") ? Optimization::None : Optimization::Full;
      break;
    case Opt::g: options.debugInfo = true; break;
    case Opt::skip_unused: options.skipsUnusedFunctions = true; break;
    case Opt::math_library: options.mathLibrary = value; break;
    case Opt::cuda_path: options.cudaPath = value; break;
    case Opt::rocm_path: options.rocmPath = value; break;
    case Opt::variant: plan.variants.push_back(parseVariant(argument)); break;
    case Opt::profile: addProfile(value, plan.profiles); break;
    case Opt::target:
      if (llvm::none_of(plan.targets, [&](const TargetName& known) { return known.text == value; }))
        plan.targets.push_back(parseTarget(value));
      break;
    default: break;
  }
}

void checkMacrosAreDistinct(const scheduler::Plan& plan) {
  std::set<std::string> names;
  for (const bundle::Define& define : plan.common.options.defines) names.insert(define.name);
  auto claim = [&](const std::string& name) {
    if (!names.insert(name).second)
      throw usageError("'" + name + "' is given more than once among -D, --variant and --spec");
  };
  for (const auto& axis : plan.variants) claim(axis.name);
  for (const auto& constant : plan.common.options.specConstants) claim(constant.name);
}

const std::string& standardInput() {
  static const std::string contents = readFile("-");
  return contents;
}

}  // namespace

void checkPlan(const scheduler::Plan& plan) {
  if (scheduler::countJobs(plan) > scheduler::maxJobsInPlan)
    throw usageError("the variants, profiles and targets make more than " +
                     std::to_string(scheduler::maxJobsInPlan) + " combinations");
  for (const TargetName& target : plan.targets) {
    if (plan.common.goal == Goal::Object && target.kind != bundle::ArtifactKind::Spirv)
      throw usageError("-c makes SPIR-V, and cannot serve the target '" + target.text + "'");
    if (plan.common.options.skipsUnusedFunctions && target.kind == bundle::ArtifactKind::Source)
      throw usageError(
          "-fskip-unused-functions cannot serve the target 'source', all of which a driver parses; "
          "name other targets with --target");
  }
}

scheduler::Plan planFrom(const Arguments& arguments, const std::vector<std::string>& inputs) {
  scheduler::Plan plan;
  Job& job = plan.common;
  if (llvm::any_of(inputs, [](const std::string& path) {
        return std::filesystem::path(path).extension() == ".clcpp";
      }))
    job.options.standard = "CLC++1.0";
  for (const Argument& argument : arguments.all()) apply(argument, plan);
  job.targetIsDefault = plan.targets.empty();
  job.goal = arguments.has(Opt::E)   ? Goal::Preprocessed
             : arguments.has(Opt::c) ? Goal::Object
                                     : Goal::Program;
  job.limits.seconds = arguments.positiveNumber(Opt::timeout).value_or(job.limits.seconds);
  job.limits.memoryMib = arguments.positiveNumber(Opt::memory_limit).value_or(job.limits.memoryMib);

  checkMacrosAreDistinct(plan);
  checkPlan(plan);
  for (const std::string& path : inputs) {
    std::error_code ignored;
    // A pipe can be read only once, and only by this process.
    bool isStream = path == "-" || std::filesystem::is_other(path, ignored);
    job.inputs.push_back(
        {path, isStream ? std::optional(path == "-" ? standardInput() : readFile(path)) : std::nullopt});
  }
  return plan;
}

scheduler::Settings settingsFrom(const Arguments& arguments) {
  const char* cacheFolder = std::getenv("OCLC_CACHE_DIR");
  return {arguments.positiveNumber(Opt::j).value_or(llvm::hardware_concurrency().compute_thread_count()),
          arguments.value(Opt::cache_dir).value_or(cacheFolder ? cacheFolder : ""),
          arguments.positiveNumber(Opt::cache_size).value_or(scheduler::Settings().cacheSizeMib)};
}

}  // namespace oclc::tool
