#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "system/scratch.hpp"

namespace oclc::targets {

bool isFile(const std::string& path);

using system::ScratchFolder;

struct ToolRun {
  int status = 0;      ///< Negative where the tool could not start or was killed.
  std::string ending;  ///< Why, if so.
  std::string output;  ///< Standard output and standard error together.
};

/// Runs `arguments[0]`, a path. The job's limits cover the tool, so it needs none of its own.
ToolRun runTool(const std::vector<std::string>& arguments);

/// Looks in `folders`, then on the PATH.
std::optional<std::string> findTool(std::string_view name, const std::vector<std::string>& folders = {});

/// The path of a program that is installed beside oclc.
std::string siblingProgram(std::string_view name);

/// The path of a file under share/oclc.
std::string dataFile(std::string_view name);

}  // namespace oclc::targets
