#include "compiler/viewed_files.hpp"

#include <llvm/Support/Path.h>

#include <filesystem>

#include "bundle/text.hpp"
#include "frontend/frontend.hpp"
#include "system/programs.hpp"
#include "targets/device_dialect.hpp"

namespace oclc::compiler {
namespace {

using llvm::vfs::Status;

class RenamedFile : public llvm::vfs::File {
 public:
  RenamedFile(std::unique_ptr<File> file, Status status)
      : file_(std::move(file)), status_(std::move(status)) {}

  llvm::ErrorOr<Status> status() override { return status_; }
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> getBuffer(const llvm::Twine& name, int64_t size,
                                                               bool endsInNul, bool isVolatile) override {
    return file_->getBuffer(name, size, endsInNul, isVolatile);
  }
  std::error_code close() override { return file_->close(); }

 private:
  std::unique_ptr<File> file_;
  Status status_;
};

bool isCompilersOwn(std::string_view path) {
  static const std::string data = llvm::sys::path::parent_path(system::dataFile("any")).str();
  return bundle::isWithin(path, frontend::clangHeaders()) || bundle::isWithin(path, data);
}

}  // namespace

const FileView::Entry* ViewedFiles::entryOf(const std::string& path) const {
  static const FileView::Entry nothing;
  if (auto entry = view_.entries.find(path); entry != view_.entries.end()) return &entry->second;
  for (const std::string& folder : view_.closedFolders) {
    if (!bundle::isWithin(path, folder)) continue;
    // No link is in these, so that ".." means what it seems to.
    std::filesystem::path name = std::filesystem::path(path.substr(folder.size())).relative_path();
    std::string plain = llvm::StringRef(folder + "/" + name.lexically_normal().string()).rtrim("/.").str();
    auto entry = view_.entries.find(plain);
    return entry == view_.entries.end() ? &nothing : &entry->second;
  }
  return nullptr;
}

std::string ViewedFiles::placeOf(const std::string& path) {
  if (const FileView::Entry* entry = entryOf(path)) return entry->copy;
  if (isCompilersOwn(path)) return path;
  unknown_.insert(path);
  for (const auto& [from, to] : view_.openFolders)
    if (bundle::isWithin(path, from)) return to + path.substr(from.size());
  return "";
}

llvm::ErrorOr<Status> ViewedFiles::status(const llvm::Twine& name) {
  std::string path = name.str();
  std::string place = placeOf(path);
  if (place.empty()) return std::errc::no_such_file_or_directory;
  llvm::ErrorOr<Status> found = ProxyFileSystem::status(place);
  if (!found) return found;
  // Equal files share a copy, yet Clang must tell them apart.
  const FileView::Entry* entry = entryOf(path);
  return Status(path, entry ? llvm::sys::fs::UniqueID(0, entry->identity) : found->getUniqueID(),
                found->getLastModificationTime(), found->getUser(), found->getGroup(), found->getSize(),
                found->getType(), found->getPermissions());
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> ViewedFiles::openFileForRead(const llvm::Twine& path) {
  llvm::ErrorOr<Status> found = status(path);
  if (!found) return found.getError();
  auto file = ProxyFileSystem::openFileForRead(placeOf(path.str()));
  if (!file) return file;
  return std::make_unique<RenamedFile>(std::move(*file), std::move(*found));
}

void ViewedFiles::finish(Result& result) const {
  rewritePaths(result, [&](const std::string& path) {
    const FileView::Entry* entry = entryOf(path);
    return entry && !entry->copy.empty() ? entry->copy : path;
  });
  if (unknown_.empty() || !view_.openFolders.empty()) return;
  // The longest is a file's, and not its folder's. A unit's own root means nothing to the user.
  llvm::StringRef path = *std::max_element(unknown_.begin(), unknown_.end(),
                                           [](const auto& a, const auto& b) { return a.size() < b.size(); });
  if (path.consume_front("/<")) path = path.split('/').second;
  result.status = std::max(result.status, oclc::Status::BadInput);
  result.diagnostics
      .emplace_back(Diagnostic{
          Severity::Error,
          {},
          "for this target the source looks for '" + path.str() + "', of which the recording tells nothing",
          "unrecorded-include"})
      .note("record on such a device, or with its --profile");
}

Job jobForInput(const Job& job, const Input& input) {
  Job own = job;
  llvm::append_range(own.options.defines, input.defines);
  llvm::append_range(own.options.includeDirectories, input.includeDirectories);
  return own;
}

std::set<std::string> listLookups(const Job& job) {
  const Input& input = job.inputs.front();
  Dialect dialect = targets::vendorDialectOf(job.profile->device, job.options).value_or(portableDialect());
  dialect.needsSourceText = true;
  auto files = llvm::makeIntrusiveRefCnt<ViewedFiles>(*job.files, *llvm::vfs::getRealFileSystem());
  Diagnostics unused;  // The bake will meet the same faults.
  frontend::readUnchecked({jobForInput(job, input), input, dialectOf(job, dialect), *files}, unused);
  // Before a file, Clang asks for its folder. It has not done so in the branches that it skipped.
  for (const std::string& path : std::set(files->unknown()))
    if (llvm::none_of(job.files->openFolders, [&](const PrefixMapping& open) { return open.from == path; }))
      static_cast<void>(files->status(llvm::sys::path::parent_path(path)));
  return files->unknown();
}

}  // namespace oclc::compiler
