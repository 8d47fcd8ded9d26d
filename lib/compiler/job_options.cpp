#include "compiler/job_options.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Regex.h>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "bundle/vendor.hpp"
#include "targets/workarounds.hpp"

namespace oclc::compiler {
namespace {

using llvm::StringRef;

bool isIdentifier(StringRef name) {
  auto allowed = [](char c) { return llvm::isAlnum(c) || c == '_' || c == '$' || !llvm::isASCII(c); };
  return !name.empty() && !llvm::isDigit(name.front()) && llvm::all_of(name, allowed);
}

bundle::Define parseDefine(const Option& option) {
  bundle::Define define =
      option.name == "-U" ? bundle::Define{option.value} : bundle::parseDefine(option.value);
  checkMacro(option, define.name);
  return define;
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

std::string parseWorkaround(const std::string& name) {
  if (name == "all" || targets::isWorkaround(name)) return name;
  std::string names;
  for (const targets::Workaround& workaround : targets::workarounds) names.append(workaround.name) += ", ";
  throw usageError("'-fno-workaround=" + name + "' names no workaround; write " + names + "or all");
}

/// Spelled as the loader spells it in a request.
std::string parseVendorOption(const Option& option) {
  static constexpr std::pair<const char*, const char*> forms[] = {
      {"-O", "^[0-6gsz]?$"},
      {"-cl-nv-maxrregcount=", "^[0-9]{1,3}$"},
      {"-cl-nv-opt-level=", "^[0-4]$"},
      {"-cl-intel-num-thread-per-eu", "^[0-9]+$"},
      {"-cl-intel-reqd-eu-thread-count", "^[0-9]+$"}};
  const auto& [name, value, inner, contents] = option;
  bool isNextWord = bundle::startsWith(name, "-cl-intel-") && name.back() != '-';
  std::string text = name + (isNextWord ? " " : "") + value;
  const char* form = "^[-+=.,_[:alnum:]]*$";
  for (auto [known, itsForm] : forms)
    if (name == known) form = itsForm;
  if (!llvm::Regex(form).match(value)) throw usageError("'" + text + "' has no value that a driver takes");
  return text;
}

bool isVendorOption(const Option& option) {
  return bundle::vendorOfOption(option.name) != bundle::Vendor::None;
}

bool isLanguageOption(const Option& option) {
  return bundle::startsWith(option.name, "-cl-") && option.name.back() != '=' && !isVendorOption(option);
}

}  // namespace

void checkMacro(const Option& option, std::string_view name) {
  if (!isIdentifier(name))
    throw usageError("'" + option.name + " " + option.value + "' does not start with a macro's name");
  if (option.value.find_first_of("\r\n") != std::string::npos)
    throw usageError("the value of the macro '" + std::string(name) + "' has a line break");
}

std::vector<std::string> splitValues(std::string_view list) {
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

bool applyOption(const Option& option, Options& options) {
  const auto& [name, value, inner, contents] = option;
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
  else if (isVendorOption(option))
    bundle::put(options.vendorOptions, parseVendorOption(option));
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
  else if (isLanguageOption(option))
    bundle::put(options.languageOptions, name);
  else
    return false;
  bool isPlain = options.has("-cl-opt-disable") || options.vendorValue("-O") == "0";
  options.optimization = isPlain ? Optimization::None : Optimization::Full;
  return true;
}

bool isDriverOption(const Option& option) {
  return isLanguageOption(option) || isVendorOption(option) || option.name == "-cl-std=" ||
         option.name == "-D" || option.name == "-U" || option.name == "-w" || option.name == "-W";
}

bundle::Settings settingsOf(const std::vector<Option>& options) {
  Options applied;
  for (const Option& option : options) applyOption(option, applied);
  bundle::Settings settings;
  bundle::put(settings, {applied.defines, driverOptions(applied)});
  if (llvm::none_of(options, [](const Option& option) { return option.name == "-cl-std="; }))
    llvm::erase_if(settings.options, [](StringRef option) { return option.consume_front("-cl-std="); });
  return settings;
}

}  // namespace oclc::compiler
