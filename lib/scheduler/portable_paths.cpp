#include "scheduler/portable_paths.hpp"

#include <algorithm>
#include <filesystem>

#include "bundle/text.hpp"

namespace oclc::scheduler {
namespace {

namespace fs = std::filesystem;
using bundle::isWithin;

// No path holds this byte.
constexpr char mark = '\0';

}  // namespace

PortablePaths::PortablePaths(const Job& job) : job_(job), prefixMap_(job.options.prefixMap) {
  fs::path base = fs::absolute(job.inputs.front().path).lexically_normal().parent_path();
  auto replace = [&](std::string& path, std::string root) {
    if (path.empty()) return;
    std::string relative = fs::absolute(path).lexically_normal().lexically_relative(base);
    while (root.size() > 1 && root.back() == '/') root.pop_back();
    if (fs::path(root).is_absolute()) roots_.push_back(root);
    path = (fs::path(path).is_absolute() ? "" : path) + mark + relative;
  };
  for (Input& input : job_.inputs) replace(input.path, fs::path(input.path).parent_path());
  for (std::string& file : job_.options.forcedIncludes) replace(file, fs::path(file).parent_path());
  for (std::string& folder : job_.options.includeDirectories) replace(folder, folder);
  for (PrefixMapping& mapping : job_.options.prefixMap) replace(mapping.from, "");
}

std::string PortablePaths::toPortable(const std::string& path) const {
  for (size_t i = 0; i < roots_.size(); ++i)
    if (isWithin(path, roots_[i])) return mark + std::to_string(i) + path.substr(roots_[i].size());
  return path;
}

std::string PortablePaths::fromPortable(const std::string& path) const {
  if (path.empty() || path.front() != mark) return path;
  size_t digits = 0;
  size_t root = std::stoul(path.substr(1), &digits);
  return roots_.at(root) + path.substr(1 + digits);
}

void PortablePaths::toPortable(Result& result) const {
  rewritePaths(result, [&](const std::string& path) { return toPortable(path); });
}

void PortablePaths::fromPortable(Result& result) const {
  rewritePaths(result, [&](const std::string& path) { return fromPortable(path); });
}

bool PortablePaths::dependsOnPlace(std::string_view text) const {
  auto holds = [&](std::string_view part) { return text.find(part) != std::string_view::npos; };
  return !roots_.empty() &&
         (holds("_FILE__") || holds("__builtin_FILE") || std::any_of(roots_.begin(), roots_.end(), holds));
}

std::string PortablePaths::place() const {
  std::string text;
  for (const std::string& root : roots_) {
    text += mark;
    bool isMapped = false;
    for (const auto& [from, to] : prefixMap_)
      if (isWithin(root, from)) text += to + root.substr(from.size()), isMapped = true;
    if (!isMapped) text += root;
  }
  return text;
}

}  // namespace oclc::scheduler
