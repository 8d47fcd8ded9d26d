#include "recording/view.hpp"

#include <filesystem>

#include "base/failure.hpp"
#include "bundle/text.hpp"
#include "recording/disk.hpp"

namespace oclc::recording {
namespace {

/// The folders of each unit lie in a root of their own, which no disk has.
std::string rootOf(size_t unit) { return "/<unit " + std::to_string(unit + 1) + ">/"; }

class ViewBuilder {
 public:
  ViewBuilder(Job& job, std::string sourceFolder) : job_(job), sourceFolder_(std::move(sourceFolder)) {
    view_.closedFolders.push_back(sourceFolder_);
    addFolder(sourceFolder_);
    addFolder(".");  // Clang asks for it before it reads its own header.
  }

  /// Embedded headers come first, as the specification says, and then the working folder and each -I.
  void addUnit(const std::string& source, const std::string& options,
               const std::map<std::string, std::string>& headers) {
    root_ = rootOf(job_.inputs.size());
    const std::string embedded = root_ + "<embedded>";
    Input& input = job_.inputs.emplace_back(Input{source});
    input.includeDirectories = {embedded, root_ + std::string(workingFolder)};
    for (size_t i = 0, count = includeFoldersOf(options).size(); i < count; ++i)
      input.includeDirectories.push_back(root_ + includeFolder(i));
    bundle::Settings settings;
    bundle::addBuildOptions(settings, options);
    for (const bundle::Define& define : settings.defines) bundle::put(input.defines, define);

    add(source, source);
    view_.closedFolders.push_back(embedded);
    addFolder(embedded);
    for (const auto& [name, copy] : headers) {
      std::filesystem::path plain = std::filesystem::path(name).lexically_normal();
      add(plain.is_absolute() ? name : embedded + "/" + plain.string(), copy);
      while (plain.is_relative() && !(plain = plain.parent_path()).empty())
        addFolder(embedded + "/" + plain.string());
    }
  }

  /// Of the last unit.
  std::string viewed(const std::string& path) const { return path[0] == '/' ? path : root_ + path; }

  void add(const std::string& path, const std::string& copy) {
    auto [entry, isNew] = view_.entries.emplace(path, FileView::Entry{copy, view_.entries.size()});
    if (entry->second.copy != copy)
      throw Failure(Status::BadInput, "'" + path + "' changed between the objects of this link");
  }
  void addFolder(const std::string& path) { add(path, sourceFolder_); }
  void addAlias(const std::string& path, const std::string& other) {
    view_.entries.emplace(path, FileView::Entry(view_.entries[other]));
  }
  void open(const std::string& path, const std::string& place) { view_.openFolders.push_back({path, place}); }

  void finish() { job_.files = std::make_shared<FileView>(std::move(view_)); }

 private:
  Job& job_;
  std::string sourceFolder_;
  std::string root_;
  FileView view_;
};

std::string verified(const std::string& path, const std::string& digest) {
  if (digestOf(readFile(path)) != digest)
    throw Failure(Status::BadInput, "'" + path + "' was changed after it was recorded; record again");
  return path;
}

}  // namespace

void addInputs(const Folder& folder, const std::string& name, const Build& build, Job& job) {
  job.recordedBuild = folder.buildPath(name);
  ViewBuilder view(job, job.recordedBuild);
  for (const Unit& unit : build.units) {
    std::map<std::string, std::string> headers;
    for (const auto& [header, digest] : unit.headers)
      headers[header] = verified(folder.headerPath(digest, header), digest);
    view.addUnit(verified(folder.sourcePath(name, job.inputs.size()), unit.source), unit.options, headers);
    // Clang asks for these even where nothing is included, and so nothing was looked for.
    if (unit.files.empty())
      for (const std::string& path : job.inputs.back().includeDirectories) view.addFolder(path);
    for (const auto& [path, what] : unit.files) {
      if (what == found::folder)
        view.addFolder(view.viewed(path));
      else if (bundle::startsWith(what, found::sameAs))
        view.addAlias(view.viewed(path), view.viewed(what.substr(found::sameAs.size())));
      else
        view.add(view.viewed(path),
                 what == found::nothing ? "" : verified(folder.headerPath(what, path), what));
    }
  }
  view.finish();
}

void addOpenInput(const std::string& source, const std::string& options,
                  const std::map<std::string, std::string>& headers, Job& job) {
  ViewBuilder view(job, std::filesystem::path(source).parent_path());
  view.addUnit(source, options, headers);
  view.open(view.viewed(std::string(workingFolder)), ".");
  std::vector<std::string> folders = includeFoldersOf(options);
  for (size_t i = 0; i < folders.size(); ++i) view.open(view.viewed(includeFolder(i)), folders[i]);
  view.open("", "");  // Any absolute path.
  view.finish();
}

std::string recordedPath(const std::string& path) {
  return bundle::startsWith(path, rootOf(0)) ? path.substr(rootOf(0).size()) : path;
}

}  // namespace oclc::recording
