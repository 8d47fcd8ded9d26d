#include "bundle/variants.hpp"

#include "bundle/build_options.hpp"

namespace oclc::bundle {

std::vector<VariantAxis> axesOf(const Program& program) {
  std::vector<VariantAxis> axes = program.variants;
  for (const std::string& name : program.switches) axes.push_back({name});
  return axes;
}

std::vector<Define> choicesOf(const VariantAxis& axis) {
  if (axis.values.empty()) return {{axis.name}, {axis.name, "1"}};
  std::vector<Define> choices;
  choices.reserve(axis.values.size());
  for (const std::string& value : axis.values) choices.push_back({axis.name, value});
  return choices;
}

std::string describe(const VariantAxis& axis) {
  std::string text = axis.name;
  for (const std::string& value : axis.values) text += (&value == axis.values.data() ? "=" : ",") + value;
  return text;
}

std::string describe(const std::vector<Define>& variant, const Settings& config) {
  std::string options = describe(config);
  return describe(variant) + (variant.empty() || options.empty() ? "" : " ") + options;
}

}  // namespace oclc::bundle
