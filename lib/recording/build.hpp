#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a recording holds. docs/recording-format.md describes its files.
namespace oclc::recording {

/// XXH3's 128 bits, as 32 hexadecimal digits.
std::string digestOf(std::string_view bytes);

/// What a path may have led to, other than a file, which its digest stands for.
namespace found {
inline constexpr std::string_view nothing = "nothing";
inline constexpr std::string_view folder = "folder";
inline constexpr std::string_view sameAs = "same as ";  ///< An earlier path follows.
}  // namespace found

inline constexpr std::string_view workingFolder = "<cwd>";
/// "<I1>" for the first -I, whose index is 0.
std::string includeFolder(size_t index);

/// The folders of -I, in their order.
std::vector<std::string> includeFoldersOf(std::string_view options);

/// One source, as clBuildProgram or clCompileProgram was given it.
struct Unit {
  std::string source;  ///< Its digest.
  std::string options;
  std::map<std::string, std::string> headers;  ///< The digest of each embedded one, by its name.
  /// What was found at each path that an include may ask for. A path is absolute, or starts with
  /// workingFolder or an includeFolder(), so that the application may move.
  std::map<std::string, std::string> files;

  /// The same for all units that would be compiled alike. It holds the files' contents, not their folders.
  std::string identity() const;
  /// What the name of a build of this one unit starts with. It does not depend on the files.
  std::string prefix() const;
};

inline constexpr std::string_view linkedPrefix = "linked-";

struct Build {
  std::vector<Unit> units;
  std::optional<std::string> linkOptions;  ///< None for clBuildProgram.

  /// Of its folder. It follows from the contents, so whoever records the build gives it the same.
  std::string name() const;
};

/// What a driver made of a build, and what it then answered.
struct Outcome {
  struct Kernel {
    std::string name;
    std::string attributes;
  };

  bool built = false;
  double seconds = 0;
  std::string log;
  std::vector<std::string> compileLogs;  ///< One for each unit of a link.
  std::vector<Kernel> kernels;
  bool namesArguments = true;
};

/// That an application made a build on one device.
struct Sighting {
  std::string device;  ///< The name of its profile in the recording.
  std::string application;
  std::optional<Outcome>
      outcome;  ///< None where a profile stood for the device, or the driver never returned.
};

}  // namespace oclc::recording
