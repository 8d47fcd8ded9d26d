#pragma once

#include <llvm/Support/VirtualFileSystem.h>

#include <set>

#include "job/job.hpp"
#include "job/result.hpp"

namespace oclc::compiler {

/// The files of a recorded build, by the paths that its source knows. Only the compiler's own headers are
/// this machine's.
class ViewedFiles : public llvm::vfs::ProxyFileSystem {
 public:
  /// Both must outlive it.
  ViewedFiles(const FileView& view, llvm::vfs::FileSystem& disk) : ProxyFileSystem(&disk), view_(view) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine& path) override;

  /// The paths that were asked for, and of which the view tells nothing.
  const std::set<std::string>& unknown() const { return unknown_; }

  /// Makes the result name the copies, and fail if it rests on a path that is unknown.
  void finish(Result& result) const;

 private:
  const FileView::Entry* entryOf(const std::string& path) const;
  /// Empty where there is nothing.
  std::string placeOf(const std::string& path);

  const FileView& view_;
  std::set<std::string> unknown_;
};

/// The job with one input's own options among its own.
Job jobForInput(const Job& job, const Input& input);

/// Every path beyond the view that the includes of the job's one input may ask for, in any branch.
std::set<std::string> listLookups(const Job& job);

}  // namespace oclc::compiler
