#include "scheduler/portable_paths.hpp"

#include <algorithm>
#include <filesystem>
#include <functional>

namespace oclc::scheduler {
namespace {

namespace fs = std::filesystem;
using Rewrite = std::function<std::string(const std::string&)>;

// No path holds this byte.
constexpr char mark = '\0';

bool isWithin(const std::string& path, const std::string& folder) {
  return path.compare(0, folder.size(), folder) == 0 &&
         (path.size() == folder.size() || path[folder.size()] == '/');
}

void rewritePaths(Diagnostic& diagnostic, const Rewrite& rewrite) {
  diagnostic.location.file = rewrite(diagnostic.location.file);
  for (Location& includer : diagnostic.includeStack) includer.file = rewrite(includer.file);
  for (FixIt& fix : diagnostic.fixIts) fix.begin.file = fix.end.file = rewrite(fix.begin.file);
  for (Diagnostic& note : diagnostic.notes) rewritePaths(note, rewrite);
}

void rewritePaths(Result& result, const Rewrite& rewrite) {
  for (std::string& file : result.dependencies) file = rewrite(file);
  for (Diagnostic& diagnostic : result.diagnostics) rewritePaths(diagnostic, rewrite);
}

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
