#include "bundle/configuration.hpp"

#include "bundle/device.hpp"
#include "bundle/spec_value.hpp"
#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

bool isSame(const Define& first, const Define& second) {
  return first.value == second.value && first.parameters == second.parameters;
}

void put(std::vector<Define>& defines, const Define& define) {
  for (Define& earlier : defines)
    if (earlier.name == define.name) return void(earlier = define);
  defines.push_back(define);
}

std::string_view optionName(std::string_view option) {
  return startsWith(option, "-cl-") ? option.substr(0, option.find('=')) : option;
}

/// Source in a bundle has no includes left, so -I finds nothing.
bool changesMeaning(std::string_view option) {
  return option != "-w" && option != "-Werror" && !startsWith(option, "-I");
}

bool mentions(const std::vector<Define>& defines, std::string_view name) {
  for (const Define& define : defines) {
    std::string_view value = define.value ? *define.value : std::string_view();
    for (size_t start = 0; (start = value.find(name, start)) != value.npos; ++start) {
      size_t end = start + name.size();
      if ((start == 0 || !isIdentifierCharacter(value[start - 1])) &&
          (end == value.size() || !isIdentifierCharacter(value[end])))
        return true;
    }
  }
  return false;
}

}  // namespace

const Define* findDefine(const std::vector<Define>& defines, std::string_view name) {
  for (auto define = defines.rbegin(); define != defines.rend(); ++define)
    if (define->name == name) return &*define;
  return nullptr;
}

std::string describe(const Define& define) {
  return define.name + (define.value ? define.parameters + "=" + *define.value : " undefined");
}

std::string describe(const std::vector<Define>& defines) {
  std::string text;
  for (const Define& define : defines) text += (text.empty() ? "" : " ") + describe(define);
  return text;
}

Configuration::Configuration(const Program& program, const Overrides& overrides)
    : program_(program), overrides_(overrides), options_(program.options) {
  for (const Define& define : program.defines) put(defines_, define);
  for (const VariantAxis& axis : program.variants) put(defines_, {axis.name, axis.values.front()});
  for (const SpecConstant& constant : program.specConstants)
    put(defines_, {constant.name, constant.defaultValue});
  for (const Define& define : overrides.defines) put(defines_, define);

  for (const std::string& option : overrides.options) {
    auto earlier = std::find_if(options_.begin(), options_.end(), [&](const std::string& other) {
      return startsWith(option, "-cl-") && optionName(other) == optionName(option);
    });
    (earlier != options_.end() ? *earlier : options_.emplace_back()) = option;
  }

  for (uint32_t id = 0; id < program.specConstants.size(); ++id) {
    const SpecConstant& constant = program.specConstants[id];
    const Define& wanted = *findDefine(defines_, constant.name);
    if (!wanted.value || wanted.value == constant.defaultValue) continue;
    std::optional<uint64_t> bits = specValue(constant.type, *wanted.value, options_);
    if (bits && bits != specValue(constant.type, constant.defaultValue, options_)) specValues_[id] = *bits;
  }
}

std::string Configuration::prelude() const {
  std::string text;
  for (const auto& [name, value, parameters] : defines_) {
    text += "#undef " + name + "\n";
    if (!value) continue;
    std::string body = value->substr(0, value->find_first_of("\r\n"));  // As a compiler reads -D.
    if (const SpecConstant* constant = specConstant(name)) body = "((" + constant->type + ")(" + body + "))";
    // The empty line keeps a final backslash from joining the next directive.
    text += "#define " + name + parameters + " " + body + "\n\n";
  }
  if (!overrides_.preamble.empty()) text += "#line 1 \"<preamble>\"\n" + overrides_.preamble + "\n\n";
  return text;
}

bool Configuration::isNearestVariant(const Artifact& artifact) const {
  for (const VariantAxis& axis : program_.variants) {
    const Define* built = findDefine(artifact.variant, axis.name);
    const std::optional<std::string>& wanted = findDefine(defines_, axis.name)->value;
    if (built && built->value != (wanted && contains(axis.values, *wanted) ? *wanted : axis.values.front()))
      return false;
  }
  return true;
}

const SpecConstant* Configuration::specConstant(std::string_view name) const {
  for (const SpecConstant& constant : program_.specConstants)
    if (constant.name == name) return &constant;
  return nullptr;
}

Define Configuration::builtWith(const Artifact& artifact, const std::string& name) const {
  if (const SpecConstant* constant = specConstant(name)) return {name, constant->defaultValue};
  const Define* define = findDefine(artifact.variant, name);
  if (!define) define = findDefine(program_.defines, name);
  return define ? *define : Define{name};
}

bool Configuration::occurs(const std::string& name, const Artifact& artifact,
                           const std::vector<uint32_t>& identifiers) const {
  return artifact.assumptions.hasUnknownIdentifiers ||
         std::binary_search(identifiers.begin(), identifiers.end(), identifierHash(name)) ||
         mentions(program_.defines, name) || mentions(artifact.variant, name);
}

bool Configuration::agrees(const Define& wanted, const Artifact& artifact,
                           const std::vector<uint32_t>& identifiers) const {
  Define built = builtWith(artifact, wanted.name);
  // The compiler may define a reserved macro by itself, so undefining one is a change too.
  bool mayBePredefined =
      !built.value && !findDefine(program_.defines, wanted.name) &&
      (isDeviceMacro(wanted.name) || startsWith(wanted.name, "__") || startsWith(wanted.name, "FP_FAST_"));
  if (isSame(wanted, built) && !mayBePredefined) return true;
  if (artifact.kind == ArtifactKind::Source) return !contains(artifact.assumptions.fixedMacros, wanted.name);
  const SpecConstant* constant = specConstant(wanted.name);
  if (!constant) return !occurs(wanted.name, artifact, identifiers);
  if (!wanted.value || !wanted.parameters.empty() || !specValue(constant->type, *wanted.value, options_))
    return false;
  return artifact.kind == ArtifactKind::Spirv ||
         specValues_.count(static_cast<uint32_t>(constant - program_.specConstants.data())) == 0;
}

std::string Configuration::misfit(const Artifact& artifact, const std::vector<uint32_t>& identifiers) const {
  bool isSource = artifact.kind == ArtifactKind::Source;
  if (!isSource && !overrides_.preamble.empty()) return "the request has text before the source";
  for (const std::string& option : options_) {
    if (isSource || !changesMeaning(option) || contains(program_.options, option)) continue;
    for (const std::string& own : program_.options)
      if (optionName(own) == optionName(option))
        return "it was built with " + own + ", and the request has " + option;
    return "it was built without " + option + ", which the request has";
  }
  for (const Define& wanted : defines_) {
    if (agrees(wanted, artifact, identifiers)) continue;
    Define built = builtWith(artifact, wanted.name);
    if (isSame(wanted, built)) return "it was built without -U" + wanted.name + ", which the request has";
    return (isSource ? "an #include was chosen with " : "it was built with ") + describe(built) +
           ", and the request has " + describe(wanted);
  }
  return "";
}

}  // namespace oclc::bundle
