#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace oclc::system {

/// Opens the file, or for "-" standard output, and writes into it.
std::error_code writeInto(const std::string& path, std::string_view bytes);

/// The file has either its old contents or all of the new ones, whenever the process ends.
std::error_code replaceFile(const std::string& path, std::string_view bytes);

/// Sets a file's times to now, if it can.
void touch(const std::string& path);

/// Whether the path leads to a regular file.
bool isFile(const std::string& path);

/// Waits until no other process holds the file's lock, and holds it. Makes the file if need be, or throws
/// Failure.
class FileLock {
 public:
  explicit FileLock(const std::string& path);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  int descriptor_ = -1;
};

}  // namespace oclc::system
