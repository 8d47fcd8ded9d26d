#include "loader/driver_options.hpp"

#include "bundle/option_fit.hpp"
#include "bundle/text.hpp"
#include "bundle/vendor.hpp"

namespace oclc::loader {
namespace {

using bundle::startsWith;

constexpr std::string_view standardPrefix = "-cl-std=";
constexpr std::string_view equalGroups = "-cl-uniform-work-group-size";

/// For compiled code, -cl-std only allows OpenCL 2.0's features, such as atomics and uneven work-groups. A
/// driver may refuse a language that it would not compile, so this names the nearest that it would.
std::string standardForCompiledCode(std::string_view standard, const bundle::Device& device) {
  auto lists = [&](uint32_t version) {
    return std::count(device.languageVersions.begin(), device.languageVersions.end(), version) != 0;
  };
  if (startsWith(standard, "CL1.")) return "";
  if (standard == "CL3.1" && lists(310)) return "-cl-std=CL3.1";
  bool isVersion3 = startsWith(standard, "CL3.") || standard == "CLC++2021";
  if (lists(300) && (isVersion3 || !lists(200))) return "-cl-std=CL3.0";
  return lists(200) ? "-cl-std=CL2.0" : "";
}

bool isRefused(std::string_view option, const bundle::Device& device) {
  if (option == "-cl-no-subgroup-ifp")
    return bundle::isRocm(device) || !bundle::supports(device, "cl_khr_subgroups");
  if (option == "-cl-strict-aliasing") return startsWith(device.platform, "Intel") && device.type != "gpu";
  return bundle::isForeignOption(option, bundle::vendorOf(device));
}

/// NVIDIA's driver takes this value only as the next word, and its others only after an equals sign.
std::string spelledForDriver(const std::string& option) {
  constexpr std::string_view architecture = "-cl-nv-arch=";
  return startsWith(option, architecture) ? "-cl-nv-arch " + option.substr(architecture.size()) : option;
}

}  // namespace

std::string driverOptionsFor(const bundle::Device& device, bundle::ArtifactKind kind,
                             const std::vector<std::string>& options) {
  std::string text;
  auto add = [&](std::string_view option) {
    text.append(text.empty() || option.empty() ? "" : " ").append(option);
  };
  auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
  bool isCompiled = kind != bundle::ArtifactKind::Source;
  for (const std::string& option : options) {
    if (isCompiled && startsWith(option, standardPrefix))
      add(standardForCompiledCode(option.substr(standardPrefix.size()), device));
    else if (option != equalGroups && !isRefused(option, device) && !(isCompiled && startsWith(option, "-I")))
      add(spelledForDriver(option));
  }
  // Source of OpenCL C 1.x has equal work-groups by itself, and compiled code only with the option.
  bool isVersion1 = !isCompiled && (has("-cl-std=CL1.") || !has(standardPrefix));
  if (!isVersion1 && bundle::promisesEqualGroups(options) && bundle::mayRunUnevenGroups(device)) {
    // ROCm heeds the option only beside this one, also where it reports OpenCL 1.2.
    if (bundle::isRocm(device) && !has(standardPrefix)) add("-cl-std=CL2.0");
    add(equalGroups);
  }
  // PoCL 7 declares the image functions only with OpenCL C 3.0's macro, whatever the language's version.
  if (!isCompiled && device.imageSupport && bundle::isPocl(device) &&
      startsWith(device.driverVersion, "7.") && has("-cl-std=CL1."))
    add("-D__opencl_c_images=1");
  return text;
}

}  // namespace oclc::loader
