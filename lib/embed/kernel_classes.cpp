#include "embed/kernel_classes.hpp"

#include <map>

#include "bundle/configuration.hpp"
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

/// One kernel in one artifact.
struct Instance {
  std::vector<std::string> place;  ///< Its value of each variant macro, then its profile and its target.
  std::vector<std::string> parameters;
  std::vector<Argument> arguments;
};

using Groups = std::map<std::vector<std::string>, const Instance*>;

/// Groups the instances by the kept parts of their places. Returns nothing where a group would mix
/// signatures.
std::optional<Groups> group(const std::vector<Instance>& instances, const std::vector<bool>& kept) {
  Groups groups;
  for (const Instance& instance : instances) {
    std::vector<std::string> key = instance.place;
    for (size_t i = 0; i < key.size(); ++i)
      if (!kept[i]) key[i].clear();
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

std::string classesOf(const std::string& kernel, const std::vector<Instance>& instances,
                      const bundle::Program& program, std::set<std::string>& taken) {
  // A class is named only after those parts of its place on which its signature depends.
  std::vector<bool> kept(instances.front().place.size(), true);
  for (size_t i = kept.size(); i-- > 0;) {
    kept[i] = false;
    kept[i] = !group(instances, kept);
  }
  std::optional<Groups> groups = group(instances, kept);
  if (!groups)
    return "// '" + commentText(kernel) + "' has no class, because its signature depends on the device.\n\n";

  std::string text;
  for (const auto& [place, instance] : *groups) {
    std::string name = kernel;
    std::string variant;
    for (size_t i = 0; i < place.size(); ++i) {
      if (kept[i] && i < program.variants.size()) {
        name += "_" + program.variants[i].name;
        variant += (variant.empty() ? "{" : ", {") + literal(program.variants[i].name) + ", " +
                   literal(place[i]) + "}";
      }
      if (!place[i].empty()) name += "_" + place[i];
    }
    text += classText(claimName(name, taken), kernel, *instance, variant);
  }
  return text;
}

}  // namespace

std::string kernelClasses(const bundle::Reader& reader) {
  std::map<std::string, std::vector<Instance>> kernels;
  for (const bundle::StoredArtifact& stored : reader.artifacts()) {
    std::vector<std::string> place;
    for (const bundle::VariantAxis& axis : reader.program().variants) {
      const bundle::Define* define = bundle::findDefine(stored.summary.variant, axis.name);
      place.push_back(define ? define->value.value_or("") : "");
    }
    place.insert(place.end(), {stored.summary.profile, stored.summary.target});
    for (bundle::Kernel& kernel : reader.reflection(stored).kernels) {
      Instance& instance =
          kernels[kernel.name].emplace_back(Instance{place, {}, std::move(kernel.arguments)});
      for (const Argument& argument : instance.arguments) instance.parameters.push_back(parameter(argument));
    }
  }
  std::string text;
  std::set<std::string> taken;
  for (const auto& [name, instances] : kernels) text += classesOf(name, instances, reader.program(), taken);
  return text;
}

}  // namespace oclc::embed
