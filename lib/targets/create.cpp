#include "targets/amd/amd.hpp"
#include "targets/device/device.hpp"
#include "targets/intel/intel.hpp"
#include "targets/nvidia/nvidia.hpp"
#include "targets/source/source.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets {

std::unique_ptr<Target> create(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  using Kind = bundle::ArtifactKind;
  switch (job.target.kind) {
    case Kind::AmdCodeObject: return amd::createTarget(job, diagnostics);
    case Kind::IntelZebin: return intel::createTarget(job, probes, diagnostics);
    case Kind::DeviceBinary: return device::createTarget(job, probes, diagnostics);
    case Kind::Source: return source::createTarget(job, diagnostics);
    case Kind::Ptx:
    case Kind::Cubin: return nvidia::createTarget(job, diagnostics);
    case Kind::Spirv: return spirv::createTarget(job, diagnostics);
  }
  diagnostics.fail(Status::BadCommand, "unknown-target", "this oclc has no target '" + job.target.text + "'");
  return nullptr;
}

}  // namespace oclc::targets
