#include "embed/kernel_classes.hpp"

#include <map>

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"
#include "bundle/variants.hpp"
#include "embed/spelling.hpp"

namespace oclc::embed {
namespace {

using bundle::Argument;
using bundle::ArgumentKind;

std::string structParameter(const Argument& argument) {
  return "Struct<" + std::to_string(argument.size) + ">";
}

std::string valueParameter(const Argument& argument) {
  // The cl_ names of scalars carry attributes, which a template argument would drop with a warning.
  static const std::map<std::string, std::string> scalars = {
      {"char", "::std::int8_t"},   {"uchar", "::std::uint8_t"},
      {"short", "::std::int16_t"}, {"ushort", "::std::uint16_t"},
      {"int", "::std::int32_t"},   {"uint", "::std::uint32_t"},
      {"long", "::std::int64_t"},  {"ulong", "::std::uint64_t"},
      {"half", "::std::uint16_t"}, {"float", "float"},
      {"double", "double"}};
  static const std::set<std::string> widths = {"2", "3", "4", "8", "16"};
  std::string element = argument.baseType.substr(0, argument.baseType.find_first_of("0123456789"));
  std::string width = argument.baseType.substr(element.size());
  auto scalar = scalars.find(element);
  if (scalar != scalars.end() && width.empty()) return "Value<" + scalar->second + ">";
  if (scalar != scalars.end() && widths.count(width) != 0) return "Value<::cl_" + argument.baseType + ">";
  return structParameter(argument);
}

std::string parameter(const Argument& argument) {
  switch (argument.kind) {
    case ArgumentKind::Scalar:
    case ArgumentKind::Vector: return valueParameter(argument);
    case ArgumentKind::Pointer:
      return argument.addressSpace == bundle::AddressSpace::Local ? "Local" : "Buffer";
    case ArgumentKind::Image: return "Image";
    case ArgumentKind::Sampler: return "Sampler";
    case ArgumentKind::Pipe: return "Pipe";
    case ArgumentKind::Queue: return "Queue";
    default: return structParameter(argument);
  }
}

/// An artifact's value of each macro that its bundle varies, then its profile and its target.
using Place = std::vector<std::optional<std::string>>;

/// The variants' come first, and then those of configs and of --for.
struct VariedMacros {
  std::vector<std::string> names;
  size_t variants = 0;
};

/// One kernel in one artifact.
struct Instance {
  Place place;
  std::vector<std::string> parameters;
  std::vector<Argument> arguments;
};

using Groups = std::map<Place, const Instance*>;

/// Groups the instances by the kept parts of their places. Returns nothing where a group would mix
/// signatures.
std::optional<Groups> group(const std::vector<Instance>& instances, const std::vector<bool>& kept) {
  Groups groups;
  for (const Instance& instance : instances) {
    Place key = instance.place;
    for (size_t i = 0; i < key.size(); ++i)
      if (!kept[i]) key[i].reset();
    if (groups.try_emplace(key, &instance).first->second->parameters != instance.parameters)
      return std::nullopt;
  }
  return groups;
}

std::string classText(const std::string& name, const std::string& kernel, const Instance& instance,
                      const std::string& variant) {
  std::string text = "struct " + name + " : ::oclc::TypedKernel<";
  for (size_t i = 0; i < instance.parameters.size(); ++i) {
    const Argument& argument = instance.arguments[i];
    text += "\n    ::oclc::parameter::" + instance.parameters[i] +
            (i + 1 < instance.parameters.size() ? "," : "") + "  // " +
            commentText(argument.type + " " + argument.name);
  }
  return text + (instance.parameters.empty() ? "" : "\n    ") + "> {\n  explicit " + name +
         "(const ::oclc::Program& program)\n      : TypedKernel(program, " + literal(kernel) +
         (variant.empty() ? "" : ", {" + variant + "}") + ") {}\n};\n\n";
}

/// Whether the macro has one value wherever the kernel has this signature, and another elsewhere. Configs
/// change several macros at once, so then it may be the cause, whichever of them names the class.
bool goesWithSignature(size_t macro, const Instance& own, const std::vector<Instance>& instances) {
  bool differsElsewhere = false;
  for (const Instance& other : instances) {
    if (other.place[macro] == own.place[macro]) continue;
    if (other.parameters == own.parameters) return false;
    differsElsewhere = true;
  }
  return differsElsewhere;
}

std::string classesOf(const std::string& kernel, const std::vector<Instance>& instances,
                      const VariedMacros& macros, std::set<std::string>& taken) {
  // A class is named only after those parts of its place on which its signature depends.
  std::vector<bool> kept(instances.front().place.size(), true);
  for (size_t i = kept.size(); i-- > 0;) {
    kept[i] = false;
    kept[i] = !group(instances, kept);
  }
  std::optional<Groups> groups = group(instances, kept);
  if (!groups)
    return "// '" + commentText(kernel) +
           "' has no class, because its signature depends on the device or on options.\n\n";

  std::string text;
  for (const auto& [place, instance] : *groups) {
    std::string name = kernel;
    std::string variant;
    for (size_t i = 0; i < macros.names.size(); ++i) {
      const std::optional<std::string>& value = instance->place[i];
      if (kept[i]) name += "_" + macros.names[i] + (value == "" ? "" : "_" + value.value_or("undefined"));
      if (kept[i] || (i >= macros.variants && goesWithSignature(i, *instance, instances)))
        variant += (variant.empty() ? "{" : ", {") + literal(macros.names[i]) + ", " +
                   (value ? literal(*value) : "nullptr") + "}";
    }
    for (size_t i = macros.names.size(); i < place.size(); ++i)
      if (!place[i].value_or("").empty()) name += "_" + *place[i];
    text += classText(claimName(name, taken), kernel, *instance, variant);
  }
  return text;
}

/// Without those of configs that the source never names. Only precompiled artifacts list what it names.
VariedMacros variedMacrosOf(const bundle::Reader& reader) {
  VariedMacros macros;
  for (const bundle::VariantAxis& axis : axesOf(reader.program())) macros.names.push_back(axis.name);
  macros.variants = macros.names.size();
  std::set<uint32_t> named;
  for (const bundle::StoredArtifact& stored : reader.artifacts())
    for (uint32_t hash : reader.identifiers(stored)) named.insert(hash);
  for (const bundle::StoredArtifact& stored : reader.artifacts())
    for (const bundle::Settings* settings : {&stored.summary.config, &stored.summary.forTarget})
      for (const bundle::Define& define : settings->defines)
        if (!bundle::contains(macros.names, define.name) &&
            (named.empty() || named.count(bundle::identifierHash(define.name)) != 0))
          macros.names.push_back(define.name);
  return macros;
}

Place placeOf(const bundle::Artifact& artifact, const bundle::Program& program, const VariedMacros& macros) {
  bundle::Settings built{program.defines};
  for (const bundle::Settings& added : {artifact.forTarget, artifact.config, {artifact.variant}})
    put(built, added);
  Place place;
  for (const std::string& name : macros.names) {
    const bundle::Define* define = bundle::findDefine(built.defines, name);
    place.push_back(define ? define->value : std::nullopt);
  }
  place.insert(place.end(), {artifact.profile, artifact.target});
  return place;
}

}  // namespace

std::string kernelClasses(const bundle::Reader& reader) {
  VariedMacros macros = variedMacrosOf(reader);
  std::map<std::string, std::vector<Instance>> kernels;
  for (const bundle::StoredArtifact& stored : reader.artifacts()) {
    Place place = placeOf(stored.summary, reader.program(), macros);
    for (bundle::Kernel& kernel : reader.reflection(stored).kernels) {
      Instance& instance =
          kernels[kernel.name].emplace_back(Instance{place, {}, std::move(kernel.arguments)});
      for (const Argument& argument : instance.arguments) instance.parameters.push_back(parameter(argument));
    }
  }
  std::string text;
  std::set<std::string> taken;
  for (const auto& [name, instances] : kernels) text += classesOf(name, instances, macros, taken);
  return text;
}

}  // namespace oclc::embed
