#include "report/repository.hpp"

#include <filesystem>

namespace oclc::report {
namespace {

namespace fs = std::filesystem;

fs::path resolve(const fs::path& path) {
  std::error_code error;
  fs::path whole = fs::absolute(path, error);
  fs::path resolved = fs::weakly_canonical(whole, error);
  return error ? whole.lexically_normal() : resolved;
}

bool holds(const fs::path& folder, const fs::path& file) {
  fs::path way = file.lexically_relative(folder);
  return !way.empty() && *way.begin() != "..";
}

std::optional<fs::path> gitRootAbove(fs::path folder) {
  for (std::error_code error; !fs::exists(folder / ".git", error); folder = folder.parent_path())
    if (folder == folder.parent_path()) return std::nullopt;
  return folder;
}

}  // namespace

Repository::Repository(const std::string& root) : root_(resolve(root).string()) {}

Repository Repository::around(const std::string& file) {
  fs::path here = resolve(".");
  fs::path source = resolve(file);
  std::optional<fs::path> root = gitRootAbove(here);
  if (!root || !holds(*root, source)) root = gitRootAbove(source.parent_path());
  return Repository(root.value_or(here).string());
}

const std::string& Repository::relative(const std::string& path) {
  auto [entry, isNew] = known_.try_emplace(path, path);
  if (!isNew || path.empty() || path == "-" || (path.front() == '<' && path.back() == '>'))
    return entry->second;
  // A link that leads out of the repository is known there by its own name.
  fs::path inResolvedFolder = resolve("." / fs::path(path).parent_path()) / fs::path(path).filename();
  entry->second = inResolvedFolder.lexically_normal().generic_string();
  for (const fs::path& file : {resolve(path), inResolvedFolder.lexically_normal()})
    if (holds(root_, file)) return entry->second = file.lexically_relative(root_).generic_string();
  return entry->second;
}

Check Repository::relative(Check check) {
  for (std::string& file : check.files) file = relative(file);
  return check;
}

Run Repository::relative(Run run) {
  for (Check& check : run.checks) check = relative(std::move(check));
  for (Finding& finding : run.findings) rewrite(finding.diagnostic);
  return run;
}

void Repository::rewrite(Diagnostic& diagnostic) {
  auto rewritePath = [&](Location& where) { where.file = relative(where.file); };
  rewritePath(diagnostic.location);
  for (Location& where : diagnostic.includeStack) rewritePath(where);
  for (FixIt& fix : diagnostic.fixIts) {
    rewritePath(fix.begin);
    rewritePath(fix.end);
  }
  for (Diagnostic& note : diagnostic.notes) rewrite(note);
}

}  // namespace oclc::report
