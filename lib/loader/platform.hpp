#pragma once

// What differs between systems: platform_posix.cpp and platform_windows.cpp each have all of it.

#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::loader {

/// Empty where it is not set, and in a set-uid program.
std::string environmentVariable(const char* name);

/// Empty where the user has none.
std::string defaultCacheFolder();

/// A function of the ICD loader that is in use, or null where that is too old to have it.
void* findOpenClFunction(const char* name);

/// The OpenCL library that the process has loaded, which then stays loaded. Null where it has none.
void* openLoadedOpenCl();

/// As dlsym.
void* findFunction(void* library, const char* name);

/// As fopen for reading bytes.
std::FILE* openForReading(const std::string& path);

uint64_t processId();

/// Aligned bytes, with whatever keeps them alive.
struct Bytes {
  std::shared_ptr<const void> owner;
  std::string_view view;

  static Bytes of(std::string text) {
    auto owner = std::make_shared<std::string>(std::move(text));
    return {owner, *owner};
  }
};

struct FolderError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A folder whose files only this user can have written. No link in it is followed. Its functions throw
/// FolderError, both where the system fails and where someone else could have had a hand in a file.
class PrivateFolder {
 public:
  struct File {
    std::string name;
    uint64_t size = 0;
    double secondsUnused = 0;
  };

  /// Creates it where it is missing.
  explicit PrivateFolder(std::string path);
  ~PrivateFolder();
  PrivateFolder(const PrivateFolder&) = delete;
  PrivateFolder& operator=(const PrivateFolder&) = delete;

  /// Returns nothing for a file that is missing or larger than the limit. Notes that the file was used.
  std::optional<Bytes> read(const std::string& name, uint64_t limit) const;
  /// Writes a new file under the temporary name, and then gives it the other in one step.
  void replace(const std::string& name, const std::string& temporaryName, std::string_view bytes) const;
  /// Never fails.
  void remove(const std::string& name) const;
  std::vector<File> list() const;

 private:
  std::string path_;
  intptr_t handle_ = -1;
};

}  // namespace oclc::loader
