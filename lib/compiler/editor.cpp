#include "compiler/editor.hpp"

#include <llvm/Support/VirtualFileSystem.h>

#include "frontend/request.hpp"
#include "targets/target.hpp"

namespace oclc::compiler {

std::optional<EditorSetup> editorSetupOf(const Plan& plan) {
  Job job = jobOf(plan, siblingOfSource(plan).value_or(0));
  std::vector<std::string> forcedIncludes = std::exchange(job.options.forcedIncludes, {});
  targets::Probes probes;
  Diagnostics leftToTheJob;
  std::unique_ptr<targets::Target> target = targets::create(job, probes, leftToTheJob);
  if (!target) return std::nullopt;
  frontend::Request request{job, job.inputs.front(), dialectOf(job, target->dialect()),
                            *llvm::vfs::getRealFileSystem()};
  // A compile turns to this where the quick way falls short, which an editor cannot.
  request.builtIns = frontend::BuiltIns::FullHeader;
  return EditorSetup{frontend::driverArguments(request), frontend::prelude(request),
                     std::move(forcedIncludes)};
}

}  // namespace oclc::compiler
