#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace oclc::system {

/// One temporary folder for all of a program's ScratchFolders, those of its workers too. It is removed with
/// this object, and when a signal ends the program. A program has at most one.
class ScratchArea {
 public:
  ScratchArea();
  ~ScratchArea() { remove(); }
  ScratchArea(const ScratchArea&) = delete;
  ScratchArea& operator=(const ScratchArea&) = delete;

  /// A signal handler may call this.
  static void remove();
};

/// A folder for an outside tool's files, removed with this object. Its methods throw Failure.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(std::string_view name) const;
  /// Returns the new file's path.
  std::string write(std::string_view name, std::string_view contents) const;
  /// Returns nothing where there is no such file.
  std::optional<std::string> read(std::string_view name) const;

 private:
  std::string folder_;
};

}  // namespace oclc::system
