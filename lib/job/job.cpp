#include "job/job.hpp"

#include <algorithm>
#include <utility>

#include "bundle/artifact_kinds.hpp"
#include "bundle/text.hpp"

namespace oclc {

bool Options::has(std::string_view languageOption) const {
  return std::find(languageOptions.begin(), languageOptions.end(), languageOption) != languageOptions.end();
}

std::optional<std::string> Options::vendorValue(std::string_view name) const {
  for (const std::string& option : vendorOptions)
    if (bundle::optionName(option) == name)
      return option.substr(std::min(option.find_first_not_of("= ", name.size()), option.size()));
  return std::nullopt;
}

bool Options::isCpp() const { return bundle::startsWith(standard, "CLC++"); }

unsigned Options::languageVersion() const {
  if (isCpp()) return standard == "CLC++2021" ? 300 : 200;
  return (standard.at(2) - '0') * 100 + (standard.at(4) - '0') * 10;
}

std::optional<TargetName> parseTargetName(std::string_view text) {
  size_t colon = text.find(':');
  std::string_view family = text.substr(0, colon);
  std::string_view argument = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  bool isNarrow = family == "spirv32";
  bundle::ArtifactKind kind = isNarrow ? bundle::ArtifactKind::Spirv : bundle::kindNamed(family);
  if (!bundle::isKnown(kind)) return std::nullopt;
  return TargetName{kind, std::string(text), std::string(argument), isNarrow ? 32U : 64U};
}

bool isNamedAsSpirv(std::string_view path) {
  return bundle::endsWith(path, bundle::infoOf(bundle::ArtifactKind::Spirv).extension);
}

std::vector<std::string> driverOptions(const Options& options) {
  std::vector<std::string> result{"-cl-std=" + options.standard};
  result.insert(result.end(), options.languageOptions.begin(), options.languageOptions.end());
  if (std::count(options.warningOptions.begin(), options.warningOptions.end(), "-w"))
    result.emplace_back("-w");
  result.insert(result.end(), options.vendorOptions.begin(), options.vendorOptions.end());
  return result;
}

std::vector<bundle::Define> allDefines(const Job& job) {
  std::vector<bundle::Define> defines = job.options.defines;
  defines.insert(defines.end(), job.variant.begin(), job.variant.end());
  for (const bundle::SpecConstant& constant : job.options.specConstants)
    defines.push_back({constant.name, "((" + constant.type + ")(" + constant.defaultValue + "))"});
  return defines;
}

}  // namespace oclc
