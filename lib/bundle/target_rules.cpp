#include "bundle/target_rules.hpp"

#include <algorithm>

#include "bundle/artifact_kinds.hpp"
#include "bundle/build_options.hpp"
#include "bundle/vendor.hpp"

namespace oclc::bundle {
namespace {

/// Only the last * ever needs to take more, so no pattern is slow.
bool matchesWhole(std::string_view pattern, std::string_view text) {
  size_t place = 0;
  size_t star = pattern.npos;
  size_t resume = 0;
  for (size_t at = 0; at < text.size();) {
    if (place < pattern.size() && pattern[place] == '*') {
      star = ++place;
      resume = at;
    } else if (place < pattern.size() && (pattern[place] == '?' || pattern[place] == text[at])) {
      ++place, ++at;
    } else if (star != pattern.npos) {
      place = star;
      at = ++resume;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', place) == pattern.npos;
}

}  // namespace

bool matchesTarget(std::string_view pattern, std::string_view target) {
  std::string text = std::string(target) + ":";
  for (size_t end = 0; (end = text.find(':', end + 1)) != text.npos;)
    if (matchesWhole(pattern, text.substr(0, end))) return true;
  return matchesWhole(pattern, text);
}

bool matchesAnyTarget(std::string_view pattern, const std::vector<std::string>& targets) {
  return std::any_of(targets.begin(), targets.end(),
                     [&](const std::string& target) { return matchesTarget(pattern, target); });
}

std::vector<std::string> targetsOf(const Device& device) {
  std::vector<std::string> targets;
  for (const KindInfo& info : artifactKinds)
    if (vendorOf(info.kind) != Vendor::None && vendorOf(info.kind) == vendorOf(device))
      targets.push_back(info.name + (":" + device.architecture));
  return targets;
}

Settings settingsFor(const std::vector<TargetRule>& rules, const std::vector<std::string>& targets) {
  Settings settings;
  for (const TargetRule& rule : rules)
    if (matchesAnyTarget(rule.pattern, targets)) put(settings, rule.settings);
  return settings;
}

}  // namespace oclc::bundle
