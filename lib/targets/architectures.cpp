#include "targets/architectures.hpp"

#include "base/assert.hpp"
#include "targets/amd/amd.hpp"
#include "targets/intel/ocloc.hpp"
#include "targets/nvidia/nvidia.hpp"

namespace oclc::targets {

using bundle::ArtifactKind;

bool namesAll(const TargetName& target) {
  return target.argument == "all" &&
         (target.kind == ArtifactKind::AmdCodeObject || target.kind == ArtifactKind::Cubin ||
          target.kind == ArtifactKind::IntelZebin);
}

std::vector<std::string> allArchitectures(const Job& job, Diagnostics& diagnostics) {
  OCLC_ASSERT(namesAll(job.target));
  if (job.target.kind == ArtifactKind::AmdCodeObject) return amd::architectures(job.options, diagnostics);
  if (job.target.kind == ArtifactKind::Cubin) return nvidia::cubinArchitectures(job.options, diagnostics);
  std::optional<intel::Ocloc> ocloc = intel::Ocloc::find(diagnostics);
  return ocloc ? ocloc->architectures(diagnostics) : std::vector<std::string>();
}

}  // namespace oclc::targets
