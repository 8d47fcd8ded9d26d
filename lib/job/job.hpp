#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "bundle/artifact.hpp"
#include "bundle/build_options.hpp"
#include "bundle/device.hpp"
#include "job/profile_queries.hpp"

namespace oclc {

/// OpenCL C, C++ for OpenCL or SPIR-V.
struct Input {
  std::string path;
  std::optional<std::string> contents;  ///< Set for standard input, which can be read only once.
  // The objects of a recorded link each have their own. They come after the job's.
  std::vector<bundle::Define> defines;
  std::vector<std::string> includeDirectories;
};

/// A --target, taken apart.
struct TargetName {
  bundle::ArtifactKind kind = bundle::ArtifactKind::Spirv;
  std::string text = "spirv";  ///< As written: "amd:gfx90a:xnack-".
  std::string argument;        ///< What follows the first colon: "gfx90a:xnack-".
  unsigned addressBits = 64;

  bool isUncheckedSource() const { return text == "source:unchecked"; }
};

/// A device to compile and check for, which need not be at hand.
struct Profile {
  std::string name;
  std::string argument;  ///< The name or path that --profile was given.
  bundle::Device device;
  QueryAnswers queries;
};

struct PrefixMapping {
  std::string from;
  std::string to;
};

/// What an application's build found on its disk. A job reads this in place of the machine's files.
struct FileView {
  struct Entry {
    std::string copy;     ///< The file or folder that stands for it. Empty where there was nothing.
    size_t identity = 0;  ///< Paths that led to one file have the same.
  };
  std::map<std::string, Entry> entries;
  /// Nothing but the entries was in these. Of any other path, what is no entry is not known.
  std::vector<std::string> closedFolders;
  /// Only while the build is being recorded: where the paths that are not known lead.
  std::vector<PrefixMapping> openFolders;
};

enum class Optimization { None, Full };

struct Options {
  std::string standard = "CL1.2";  ///< The value of -cl-std, in capitals.
  std::vector<bundle::Define> defines;
  std::vector<bundle::SpecConstant> specConstants;
  std::vector<std::string> includeDirectories;
  std::vector<std::string> forcedIncludes;
  std::vector<std::string> languageOptions;  ///< The other -cl-* options of clBuildProgram.
  std::vector<std::string> vendorOptions;    ///< Those that only one vendor's driver takes.
  std::vector<std::string> warningOptions;
  std::vector<std::string> extensionEdits;  ///< From -cl-ext: "+cl_khr_fp16", "-all".
  std::vector<PrefixMapping> prefixMap;
  Optimization optimization = Optimization::Full;
  bool debugInfo = false;
  bool skipsUnusedFunctions = false;
  bool checksBounds = false;  ///< Only for `oclc run`, which knows the argument that the kernels gain.
  std::vector<std::string> disabledWorkarounds;  ///< From -fno-workaround: the names of passes, or "all".
  std::string tempsFolder;                       ///< From --save-temps, or empty.
  std::string mathLibrary;  ///< For NVIDIA. This and the paths are empty where the target is to choose.
  std::string cudaPath;
  std::string rocmPath;

  bool has(std::string_view languageOption) const;
  /// The value of a vendor's option, if it is given: "32" for "-cl-nv-maxrregcount", "1" for "-O".
  std::optional<std::string> vendorValue(std::string_view name) const;
  bool isCpp() const;
  /// The version of OpenCL C that the standard is or builds on: 120 for CL1.2, 300 for CLC++2021.
  unsigned languageVersion() const;
  /// OpenCL C 3.1 has the grammar of 3.0, which is the newest that Clang and the tools built on it know.
  std::string standardForClang() const { return standard == "CL3.1" ? "CL3.0" : standard; }
};

enum class Goal {
  Program,       ///< An artifact that a driver takes.
  BundleEntry,   ///< The same with its assumptions, and with defines left to the loader in source.
  Object,        ///< SPIR-V that keeps its exports and imports.
  Preprocessed,  ///< The text after preprocessing.
  SourceCheck,   ///< No artifact: only whether the source suits the profile.
};

struct Limits {
  unsigned seconds = 300;
  unsigned memoryMib = 3072;
};

/// One program, with one set of options, for one profile and one target. Several inputs are linked.
struct Job {
  std::vector<Input> inputs;
  Options options;
  std::vector<bundle::Define> variant;
  std::optional<Profile> profile;
  TargetName target;
  /// For the target 'source': the target beside it, in whose dialect it is checked, unless that is SPIR-V.
  std::optional<TargetName> sibling;
  // What --config and --for have added. The options above already have it.
  bundle::Settings config;
  bundle::Settings forTarget;
  std::vector<std::string> variedMacros;  ///< Those of the variant to which other jobs give other values.
  std::string recordedBuild;  ///< The folder of the recorded build that gave the inputs and options, if any.
  std::shared_ptr<const FileView> files;  ///< Set for a recorded build.
  Goal goal = Goal::Program;
  Limits limits;
  /// Whether the job's bundle holds source too. If not, no artifact may contain the source's text.
  bool shipsSource = true;
  bool targetIsDefault = false;  ///< Whether no --target named it. The artifact does not depend on this.
  bool mustFitProfile = true;    ///< If not, it is left to the loader to pass over an artifact that does not.
};

/// Returns nothing for a name that is no target. Each target judges its own argument.
std::optional<TargetName> parseTargetName(std::string_view text);

/// Whether the path has the extension of a SPIR-V module.
bool isNamedAsSpirv(std::string_view path);

/// The options for clBuildProgram, without defines. The vendors' own come last.
std::vector<std::string> driverOptions(const Options& options);

/// The job's defines, then its variant's, then its specialization constants at their defaults.
std::vector<bundle::Define> allDefines(const Job& job);

}  // namespace oclc
