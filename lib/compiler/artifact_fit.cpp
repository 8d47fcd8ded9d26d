#include "compiler/artifact_fit.hpp"

#include <llvm/ADT/STLExtras.h>

#include "analysis/profile_checks.hpp"
#include "bundle/fit.hpp"
#include "bundle/text.hpp"

namespace oclc::compiler {

using analysis::listed;
using analysis::named;
using analysis::startOf;
using bundle::ArtifactKind;

void checkArtifactFits(const Job& job, const bundle::Artifact& artifact, Diagnostics& diagnostics) {
  if (!job.profile || artifact.kind == ArtifactKind::Source || artifact.kind == ArtifactKind::DeviceBinary)
    return;
  const bundle::Device& device = job.profile->device;
  auto refuse = [&](const char* rule, const std::string& made, const std::string& taken) {
    diagnostics.error(rule, startOf(job),
                      "the target '" + job.target.text + "' gives " + made + ", and " + named(*job.profile) +
                          " takes " + taken);
  };
  bool isSpirv = artifact.kind == ArtifactKind::Spirv;
  // Another artifact of a bundle may serve the device, and who names no target may want only its macros.
  bool isBundled = job.goal == Goal::BundleEntry;
  if (isBundled && job.targetIsDefault) return;
  if (isSpirv && device.spirvVersions.empty() && (isBundled || job.targetIsDefault)) return;
  if (isSpirv &&
      llvm::none_of(device.spirvVersions, [&](uint32_t version) { return version >= artifact.spirvVersion; }))
    refuse("profile-spirv-version", "SPIR-V " + bundle::versionText(artifact.spirvVersion),
           listed(device.spirvVersions));
  if (artifact.addressBits && device.addressBits && artifact.addressBits != device.addressBits)
    refuse("profile-address-bits", std::to_string(artifact.addressBits) + " address bits",
           std::to_string(device.addressBits));
  // The specification's minimums name no platform, and stand for any vendor's device.
  if (!isSpirv && !isBundled && !device.platform.empty())
    if (std::string misfit = bundle::formatMisfit(artifact, device); !misfit.empty())
      diagnostics.error("profile-target", startOf(job),
                        named(*job.profile) + " cannot load the target '" + job.target.text + "': " + misfit);
  if (!device.littleEndian) refuse("profile-byte-order", "little-endian code", "big-endian");
}

}  // namespace oclc::compiler
