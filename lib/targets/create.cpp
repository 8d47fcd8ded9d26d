#include "targets/amd/amd.hpp"
#include "targets/architectures.hpp"
#include "targets/device/device.hpp"
#include "targets/device_dialect.hpp"
#include "targets/intel/intel.hpp"
#include "targets/nvidia/nvidia.hpp"
#include "targets/source/source.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets {
namespace {

std::optional<Dialect> dialectOfProfile(const Job& job) {
  return job.profile ? vendorDialectOf(job.profile->device, job.options) : std::nullopt;
}

/// Source is checked as its sibling reads it, else as the profile's driver does.
std::unique_ptr<Target> createSource(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  if (job.target.text != "source" && !job.target.isUncheckedSource()) {
    diagnostics.fail(Status::BadCommand, "unknown-target",
                     "the target 'source' takes nothing after its name but ':unchecked'");
    return nullptr;
  }
  if (!job.sibling)
    return source::createTarget(job, dialectOfProfile(job).value_or(portableDialect()),
                                std::vector<std::string>());
  Job beside = job;
  beside.target = *job.sibling;
  std::unique_ptr<Target> sibling = create(beside, probes, diagnostics);
  return sibling ? source::createTarget(job, sibling->dialect(), sibling->toolchain()) : nullptr;
}

}  // namespace

std::unique_ptr<Target> create(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  using Kind = bundle::ArtifactKind;
  if (job.goal == Goal::SourceCheck)
    if (std::optional<Dialect> dialect = dialectOfProfile(job))
      return source::createTarget(job, std::move(*dialect), std::vector<std::string>());
  // A plan keeps such a target only where it found no architectures, so that a job says why.
  if (namesAll(job.target) && allArchitectures(job, diagnostics).empty()) return nullptr;
  switch (job.target.kind) {
    case Kind::AmdCodeObject: return amd::createTarget(job, probes, diagnostics);
    case Kind::IntelZebin: return intel::createTarget(job, probes, diagnostics);
    case Kind::DeviceBinary: return device::createTarget(job, probes, diagnostics);
    case Kind::Source: return createSource(job, probes, diagnostics);
    case Kind::Ptx:
    case Kind::Cubin: return nvidia::createTarget(job, probes, diagnostics);
    case Kind::Spirv: return spirv::createTarget(job, diagnostics);
  }
  diagnostics.fail(Status::BadCommand, "unknown-target", "this oclc has no target '" + job.target.text + "'");
  return nullptr;
}

}  // namespace oclc::targets
