#include "bundle/configuration.hpp"

#include "bundle/build_options.hpp"
#include "bundle/option_fit.hpp"
#include "bundle/spec_value.hpp"
#include "bundle/text.hpp"
#include "bundle/vendor.hpp"

namespace oclc::bundle {
namespace {

/// The compiler may define a reserved macro by itself, so undefining one is a change too.
bool mayBePredefined(std::string_view name) {
  return isDeviceMacro(name) || startsWith(name, "__") || startsWith(name, "FP_FAST_");
}

/// How two builds differ in a macro, or nothing. Null stands for one that does not name it.
std::string macroDifference(const std::string& name, const Define* built, const Define* wanted,
                            const char* lead) {
  std::string before = describe(built ? *built : Define{name});
  std::string after = describe(wanted ? *wanted : Define{name});
  if (before != after) return lead + before + ", and the request has " + after;
  if ((built && wanted) || !mayBePredefined(name)) return "";
  return built ? "it was built with -U" + name + ", which the request lacks"
               : "it was built without -U" + name + ", which the request has";
}

size_t countLacking(const std::vector<std::string>& options, const std::vector<std::string>& from) {
  return std::count_if(options.begin(), options.end(),
                       [&](const std::string& option) { return !contains(from, option); });
}

}  // namespace

Configuration::Configuration(const Program& program, const Device& device, const Settings& forTarget,
                             const Overrides& overrides)
    : program_(program), device_(device), settings_{{}, program.options}, preamble_(overrides.preamble) {
  auto& [defines, options] = settings_;
  put(settings_, {program.defines, program.vendorOptions});
  for (const VariantAxis& axis : program.variants) put(defines, {axis.name, axis.values.front()});
  for (const std::string& name : program.switches) put(defines, {name});
  for (const SpecConstant& constant : program.specConstants)
    put(defines, {constant.name, constant.defaultValue});
  put(settings_, forTarget);
  put(settings_, overrides);
  auto isForeign = [&](const std::string& option) { return isForeignOption(option, vendorOf(device)); };
  options.erase(std::remove_if(options.begin(), options.end(), isForeign), options.end());

  for (uint32_t id = 0; id < program.specConstants.size(); ++id) {
    const SpecConstant& constant = program.specConstants[id];
    const Define& wanted = *findDefine(defines, constant.name);
    if (!wanted.value || wanted.value == constant.defaultValue) continue;
    std::optional<uint64_t> bits = specValue(constant.type, *wanted.value, options);
    if (bits && bits != specValue(constant.type, constant.defaultValue, options)) specValues_[id] = *bits;
  }
}

std::string Configuration::prelude() const {
  std::string text;
  for (const auto& [name, value, parameters] : defines()) {
    text += "#undef " + name + "\n";
    if (!value) continue;
    std::string body = value->substr(0, value->find_first_of("\r\n"));  // As a compiler reads -D.
    if (const SpecConstant* constant = specConstant(name)) body = "((" + constant->type + ")(" + body + "))";
    // The empty line keeps a final backslash from joining the next directive.
    text += "#define " + name + parameters + " " + body + "\n\n";
  }
  if (!preamble_.empty()) text += "#line 1 \"<preamble>\"\n" + preamble_ + "\n\n";
  return text;
}

bool Configuration::isNearestVariant(const Artifact& artifact) const {
  for (const VariantAxis& axis : program_.variants) {
    const Define* built = findDefine(artifact.variant, axis.name);
    const std::optional<std::string>& wanted = findDefine(defines(), axis.name)->value;
    if (built && built->value != (wanted && contains(axis.values, *wanted) ? *wanted : axis.values.front()))
      return false;
  }
  for (const std::string& name : program_.switches) {
    const Define* built = findDefine(artifact.variant, name);
    if (built && built->value.has_value() != findDefine(defines(), name)->value.has_value()) return false;
  }
  return true;
}

const SpecConstant* Configuration::specConstant(std::string_view name) const {
  for (const SpecConstant& constant : program_.specConstants)
    if (constant.name == name) return &constant;
  return nullptr;
}

/// Whether the artifact serves though it was built with another value of the macro.
bool Configuration::mayChange(const Define& wanted, const Artifact& artifact,
                              const std::vector<uint32_t>& identifiers) const {
  if (artifact.kind == ArtifactKind::Source) return !contains(artifact.assumptions.fixedMacros, wanted.name);
  const SpecConstant* constant = specConstant(wanted.name);
  if (!constant)
    return !artifact.assumptions.hasUnknownIdentifiers &&
           !std::binary_search(identifiers.begin(), identifiers.end(), identifierHash(wanted.name));
  if (!wanted.value || !wanted.parameters.empty() || !specValue(constant->type, *wanted.value, options()))
    return false;
  return artifact.kind == ArtifactKind::Spirv ||
         specValues_.count(static_cast<uint32_t>(constant - program_.specConstants.data())) == 0;
}

Configuration::Differences Configuration::compare(const Artifact& artifact,
                                                  const std::vector<uint32_t>& identifiers) const {
  Overrides own{artifact.config};
  put(own, {artifact.variant});
  const Configuration built(program_, device_, artifact.forTarget, own);

  Differences differences;
  bool isSource = artifact.kind == ArtifactKind::Source;
  if (!isSource) {
    if (!preamble_.empty()) return {{"the request has text before the source"}};
    differences = {optionMisfits(built.options(), options(), artifact.assumptions, device_),
                   countLacking(built.options(), options()) + countLacking(options(), built.options())};
  }
  auto compareMacro = [&](const std::string& name, const Define* before, const Define* wanted) {
    if (mayChange(wanted ? *wanted : Define{name}, artifact, identifiers)) return;
    std::string difference = macroDifference(
        name, before, wanted, isSource ? "an #include was chosen with " : "it was built with ");
    if (!difference.empty()) differences.misfits.push_back(std::move(difference));
  };
  for (const Define& wanted : defines())
    compareMacro(wanted.name, findDefine(built.defines(), wanted.name), &wanted);
  for (const Define& before : built.defines())
    if (!findDefine(defines(), before.name)) compareMacro(before.name, &before, nullptr);
  return differences;
}

}  // namespace oclc::bundle
