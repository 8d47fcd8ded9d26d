#include "job/job.hpp"

#include <algorithm>
#include <utility>

namespace oclc {

bool Options::has(std::string_view languageOption) const {
  return std::find(languageOptions.begin(), languageOptions.end(), languageOption) != languageOptions.end();
}

bool Options::isCpp() const { return standard.rfind("CLC++", 0) == 0; }

unsigned Options::languageVersion() const {
  if (isCpp()) return standard == "CLC++2021" ? 300 : 200;
  return (standard.at(2) - '0') * 100 + (standard.at(4) - '0') * 10;
}

std::optional<TargetName> parseTargetName(std::string_view text) {
  using Kind = bundle::ArtifactKind;
  static constexpr std::pair<std::string_view, Kind> kinds[] = {
      {"spirv", Kind::Spirv},         {"spirv32", Kind::Spirv},     {"ptx", Kind::Ptx},
      {"cubin", Kind::Cubin},         {"amd", Kind::AmdCodeObject}, {"intel", Kind::IntelZebin},
      {"device", Kind::DeviceBinary}, {"source", Kind::Source}};
  size_t colon = text.find(':');
  std::string_view family = text.substr(0, colon);
  std::string_view argument = colon == std::string_view::npos ? "" : text.substr(colon + 1);
  for (auto [name, kind] : kinds)
    if (family == name)
      return TargetName{kind, std::string(text), std::string(argument), family == "spirv32" ? 32U : 64U};
  return std::nullopt;
}

std::vector<std::string> driverOptions(const Options& options) {
  std::vector<std::string> result{"-cl-std=" + options.standard};
  result.insert(result.end(), options.languageOptions.begin(), options.languageOptions.end());
  if (std::count(options.warningOptions.begin(), options.warningOptions.end(), "-w"))
    result.emplace_back("-w");
  return result;
}

std::string asOption(const bundle::Define& define) {
  return define.value ? "-D" + define.name + define.parameters + "=" + *define.value : "-U" + define.name;
}

std::vector<bundle::Define> allDefines(const Job& job) {
  std::vector<bundle::Define> defines = job.options.defines;
  defines.insert(defines.end(), job.variant.begin(), job.variant.end());
  for (const bundle::SpecConstant& constant : job.options.specConstants)
    defines.push_back({constant.name, "((" + constant.type + ")(" + constant.defaultValue + "))"});
  return defines;
}

}  // namespace oclc
