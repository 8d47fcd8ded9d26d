#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <map>
#include <optional>
#include <string>

namespace oclc::scheduler {

/// The real file system, with a record of every path that was asked for. A path with nothing at it counts
/// too: a header made there later would shadow the one that was used.
class RecordingFiles : public llvm::vfs::ProxyFileSystem {
 public:
  using Record = std::map<std::string, std::optional<llvm::vfs::Status>>;

  RecordingFiles() : ProxyFileSystem(llvm::vfs::getRealFileSystem()) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& path) override {
    auto result = ProxyFileSystem::status(path);
    record_.emplace(path.str(), result ? std::optional(*result) : std::nullopt);
    return result;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine& path) override {
    static_cast<void>(status(path));
    return ProxyFileSystem::openFileForRead(path);
  }

  const Record& record() const { return record_; }

 private:
  Record record_;
};

}  // namespace oclc::scheduler
