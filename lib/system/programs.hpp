#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "system/files.hpp"
#include "system/scratch.hpp"

namespace oclc::system {

struct ToolRun {
  int status = 0;      ///< Negative where the tool could not start or was killed.
  std::string ending;  ///< Why, if so.
  std::string output;  ///< Standard output and standard error together.

  /// Whether it ended by SIGALRM, as one does that has set itself a time limit.
  bool ranOutOfTime() const;
};

/// Runs `arguments[0]`, a path. The job's limits cover the tool, so it needs none of its own.
ToolRun runTool(const std::vector<std::string>& arguments);

/// The same for a tool that leaves files in its current folder. It gets an empty one, so no argument but the
/// first may be a relative path.
ToolRun runToolInScratch(std::vector<std::string> arguments);

/// The arguments as exec takes them. They must outlive the result.
std::vector<char*> pointersTo(const std::vector<std::string>& arguments);

/// Looks in `folders`, then on the PATH.
std::optional<std::string> findTool(std::string_view name, const std::vector<std::string>& folders = {});

/// The path of a program that is installed beside oclc.
std::string siblingProgram(std::string_view name);

/// The path of a file under lib/oclc.
std::string libraryFile(std::string_view name);

/// The path of a file under share/oclc, or `name` itself if that is absolute.
std::string dataFile(std::string_view name);

/// Bytes that differ between builds of this program, and of the LLVM libraries that it has loaded.
std::string buildIds();

}  // namespace oclc::system
