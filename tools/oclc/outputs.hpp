#pragma once

#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "bundle/writer.hpp"
#include "compiler/plan.hpp"
#include "dependency_file.hpp"
#include "job/result.hpp"
#include "planning.hpp"

namespace oclc::tool {

/// One file that a compile writes, and the plan whose results go into it.
struct Output {
  std::string path;
  compiler::Plan plan;
  std::optional<DependencyFile> dependencyFile;
  bundle::Compression compression = bundle::Compression::None;
  std::optional<std::string> entryFile;       ///< From -MJ.
  std::optional<std::string> databaseFolder;  ///< From --compile-commands.
  std::optional<std::string> tuningFile;

  /// `results` are those of the plan and of its tuned plans, all done.
  void write(const std::vector<Result>& results) const;
  void remove() const;
  std::vector<std::string> files() const;
};

/// The outputs that one compile's arguments ask for, with the default targets and names filled in.
std::vector<Output> outputsFrom(const Arguments& arguments, StandardInput& standardInput);

}  // namespace oclc::tool
