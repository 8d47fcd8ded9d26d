#include "bundle/option_fit.hpp"

#include "bundle/build_options.hpp"
#include "bundle/text.hpp"

namespace oclc::bundle {
namespace {

using OptionList = std::vector<std::string>;

constexpr std::string_view standardOption = "-cl-std";
constexpr std::string_view uniformOption = "-cl-uniform-work-group-size";

/// The first of each pair includes the second, by the specification.
constexpr std::pair<std::string_view, std::string_view> inclusions[] = {
    {"-cl-fast-relaxed-math", "-cl-finite-math-only"},
    {"-cl-fast-relaxed-math", "-cl-unsafe-math-optimizations"},
    {"-cl-unsafe-math-optimizations", "-cl-mad-enable"},
    {"-cl-unsafe-math-optimizations", "-cl-no-signed-zeros"}};

bool holds(const OptionList& options, std::string_view option) {
  for (auto [wider, included] : inclusions)
    if (included == option && holds(options, wider)) return true;
  return contains(options, option);
}

/// These allow a compiler something, and no source can tell whether they were given.
bool onlyPermits(std::string_view option) {
  return option == "-cl-mad-enable" || option == "-cl-no-signed-zeros" || option == "-cl-no-subgroup-ifp" ||
         option == "-cl-strict-aliasing";
}

/// Empty where there is none.
std::string optionNamed(const OptionList& options, std::string_view name) {
  for (const std::string& option : options)
    if (optionName(option) == name) return option;
  return "";
}

std::string contrast(const std::string& built, const std::string& wanted) {
  if (built.empty()) return "it was built without " + wanted + ", which the request has";
  return "it was built with " + built +
         (wanted.empty() ? ", which the request lacks" : ", and the request has " + wanted);
}

std::string languageMisfit(const OptionList& built, const OptionList& wanted, const Assumptions& assumptions,
                           const Device& device) {
  std::string own = optionNamed(built, standardOption);
  std::string asked = optionNamed(wanted, standardOption);
  if (own != asked && !contains(assumptions.sameStandards, asked.substr(asked.find('=') + 1)))
    return contrast(own, asked);
  if (!mayRunUnevenGroups(device) || promisesEqualGroups(built) == promisesEqualGroups(wanted)) return "";
  if (own == asked) return contrast(optionNamed(built, uniformOption), optionNamed(wanted, uniformOption));
  return contrast(own, asked) + ", with another rule for uneven work-groups";
}

bool isComparedAlone(std::string_view option) {
  return changesMeaning(option) && optionName(option) != standardOption && option != uniformOption;
}

}  // namespace

bool changesMeaning(std::string_view option) {
  // Source in a bundle has no includes left, so -I finds nothing.
  return option != "-w" && option != "-Werror" && option != "-cl-nv-verbose" && !startsWith(option, "-I") &&
         !startsWith(option, "-O");
}

bool promisesEqualGroups(const OptionList& options) {
  return contains(options, uniformOption) || startsWith(optionNamed(options, standardOption), "-cl-std=CL1.");
}

OptionList optionMisfits(const OptionList& built, const OptionList& wanted, const Assumptions& assumptions,
                         const Device& device) {
  OptionList misfits;
  if (std::string reason = languageMisfit(built, wanted, assumptions, device); !reason.empty())
    misfits.push_back(std::move(reason));
  for (const std::string& option : wanted)
    if (isComparedAlone(option) && !holds(built, option) && !onlyPermits(option))
      misfits.push_back(contrast(optionNamed(built, optionName(option)), option));
  for (const std::string& option : built)
    if (isComparedAlone(option) && !holds(wanted, option) && optionNamed(wanted, optionName(option)).empty())
      misfits.push_back(contrast(option, ""));
  return misfits;
}

}  // namespace oclc::bundle
