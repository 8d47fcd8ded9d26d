#include "compiler/options.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include <set>

#include "bundle/artifact_kinds.hpp"
#include "bundle/build_options.hpp"
#include "bundle/text.hpp"
#include "job/profile_file.hpp"
#include "targets/workarounds.hpp"

namespace oclc::compiler {
namespace {

using llvm::StringRef;

bool isIdentifier(StringRef name) {
  auto allowed = [](char c) { return llvm::isAlnum(c) || c == '_' || c == '$' || !llvm::isASCII(c); };
  return !name.empty() && !llvm::isDigit(name.front()) && llvm::all_of(name, allowed);
}

void checkMacro(const Option& option, StringRef name) {
  if (!isIdentifier(name))
    throw usageError("'" + option.name + " " + option.value + "' does not start with a macro's name");
  if (option.value.find_first_of("\r\n") != std::string::npos)
    throw usageError("the value of the macro '" + name.str() + "' has a line break");
}

bundle::Define parseDefine(const Option& option) {
  bundle::Define define =
      option.name == "-U" ? bundle::Define{option.value} : bundle::parseDefine(option.value);
  checkMacro(option, define.name);
  return define;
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

bundle::VariantAxis parseVariant(const Option& option) {
  auto [name, list] = StringRef(option.value).split('=');
  if (list.empty()) throw usageError("'--variant " + option.value + "' lists no values; write NAME=a,b");
  checkMacro(option, name);
  bundle::VariantAxis axis{name.str(), splitValues(list)};
  if (std::set(axis.values.begin(), axis.values.end()).size() != axis.values.size())
    throw usageError("'--variant " + option.value + "' repeats a value");
  return axis;
}

bundle::SpecConstant parseSpecConstant(const Option& option) {
  const std::vector<StringRef> types{"bool", "char", "uchar", "short", "ushort", "int",
                                     "uint", "long", "ulong", "float", "double"};
  const llvm::Regex literal(
      "^(true|false|[-+]?(0[xX][0-9a-fA-F]+|[0-9]+)[uUlL]*|[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)"
      "?[fF]?)$");
  auto [head, value] = StringRef(option.value).split('=');
  auto [name, type] = head.split(':');
  if (type.empty() || value.empty())
    throw usageError("'--spec " + option.value + "' is not NAME:TYPE=DEFAULT");
  checkMacro(option, name);
  if (!llvm::is_contained(types, type))
    throw usageError("'" + type.str() + "' is no type for --spec; the types are " + llvm::join(types, ", "));
  if (!literal.match(value)) throw usageError("the default in '--spec " + option.value + "' is not a number");
  return {name.str(), type.str(), value.str()};
}

std::string parseStandard(const std::string& value) {
  const std::vector<StringRef> known{"CL1.0", "CL1.1", "CL1.2",    "CL2.0",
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
  std::string names;
  for (const bundle::KindInfo& info : bundle::artifactKinds)
    if (info.kind != bundle::ArtifactKind::Source)
      names.append(names.empty() ? "" : ", ").append(info.name) +=
          info.kind == bundle::ArtifactKind::Spirv ? ", spirv32" : "";
  throw usageError("unknown target '" + text + "'; the targets are " + names + " and source");
}

std::string parseWorkaround(const std::string& name) {
  if (name == "all" || targets::isWorkaround(name)) return name;
  std::string names;
  for (const targets::Workaround& workaround : targets::workarounds) names.append(workaround.name) += ", ";
  throw usageError("'-fno-workaround=" + name + "' names no workaround; write " + names + "or all");
}

void addProfile(const std::string& argument, std::vector<Profile>& profiles) {
  Profile profile = loadProfile(argument);
  for (const Profile& known : profiles) {
    if (known.name != profile.name) continue;
    if (profileDocument(known.device) == profileDocument(profile.device)) return;
    throw usageError("the profiles '" + known.argument + "' and '" + argument +
                     "' have one name; rename a file");
  }
  profiles.push_back(std::move(profile));
}

void applyCommon(const Option& option, Options& options) {
  const auto& [name, value] = option;
  if (name == "-D" || name == "-U")
    options.defines.push_back(parseDefine(option));
  else if (name == "-I")
    options.includeDirectories.push_back(value);
  else if (name == "-include")
    options.forcedIncludes.push_back(value);
  else if (name == "-cl-std=")
    options.standard = parseStandard(value);
  else if (name == "-cl-ext=")
    addExtensionEdits(value, options);
  else if (name == "-ffile-prefix-map=")
    options.prefixMap.push_back(parsePrefixMapping(value));
  else if (name == "--spec")
    options.specConstants.push_back(parseSpecConstant(option));
  else if (name == "-w" || name == "-W")
    options.warningOptions.push_back(name + value);
  else if (name == "-O0")
    options.optimization = Optimization::None;
  else if (name == "-O2")
    options.optimization = Optimization::Full;
  else if (name == "-g")
    options.debugInfo = true;
  else if (name == "-fskip-unused-functions")
    options.skipsUnusedFunctions = true;
  else if (name == "-fno-workaround=")
    options.disabledWorkarounds.push_back(parseWorkaround(value));
  else if (name == "--save-temps")
    options.tempsFolder = value.empty() ? "." : value;
  else if (name == "--math-library")
    options.mathLibrary = value;
  else if (name == "--cuda-path")
    options.cudaPath = value;
  else if (name == "--rocm-path")
    options.rocmPath = value;
  else if (bundle::startsWith(name, "-cl-") && !options.has(name))
    options.languageOptions.push_back(name);
}

void apply(const Option& option, Plan& plan) {
  auto isSameTarget = [&](const TargetName& known) { return known.text == option.value; };
  if (option.name == "--variant")
    plan.variants.push_back(parseVariant(option));
  else if (option.name == "--profile")
    addProfile(option.value, plan.profiles);
  else if (option.name != "--target")
    applyCommon(option, plan.common.options);
  else if (llvm::none_of(plan.targets, isSameTarget))
    plan.targets.push_back(parseTarget(option.value));
}

void checkMacrosAreDistinct(const Plan& plan) {
  std::set<std::string> names;
  for (const bundle::Define& define : plan.common.options.defines) names.insert(define.name);
  auto claim = [&](const std::string& name) {
    if (!names.insert(name).second)
      throw usageError("'" + name + "' is given more than once among -D, --variant and --spec");
  };
  for (const auto& axis : plan.variants) claim(axis.name);
  for (const auto& constant : plan.common.options.specConstants) claim(constant.name);
}

}  // namespace

Plan planOf(std::vector<Input> inputs, const std::vector<Option>& options, Goal goal) {
  Plan plan;
  Job& job = plan.common;
  job.inputs = std::move(inputs);
  job.goal = goal;
  if (llvm::any_of(job.inputs, [](const Input& input) { return bundle::endsWith(input.path, ".clcpp"); }))
    job.options.standard = "CLC++1.0";
  for (const Option& option : options) apply(option, plan);
  if (job.options.has("-cl-opt-disable")) job.options.optimization = Optimization::None;
  job.targetIsDefault = plan.targets.empty();
  checkMacrosAreDistinct(plan);
  checkPlan(plan);
  return plan;
}

}  // namespace oclc::compiler
