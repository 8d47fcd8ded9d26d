#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/plan.hpp"

namespace oclc::compiler {

/// How Clang's own tools read a source as oclc does.
struct EditorSetup {
  std::vector<std::string> arguments;       ///< For Clang's driver, without the input and the prelude.
  std::string prelude;                      ///< To be included before the source.
  std::vector<std::string> forcedIncludes;  ///< After the prelude, whose own folder must not count for them.
};

/// For the plan's default variant, on the target in whose dialect source is checked. Nothing where that
/// target cannot be made, which its job will report.
std::optional<EditorSetup> editorSetupOf(const Plan& plan);

}  // namespace oclc::compiler
