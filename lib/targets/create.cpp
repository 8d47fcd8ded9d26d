#include "targets/amd/amd.hpp"
#include "targets/device/device.hpp"
#include "targets/intel/intel.hpp"
#include "targets/nvidia/nvidia.hpp"
#include "targets/source/source.hpp"
#include "targets/spirv/spirv.hpp"

namespace oclc::targets {

std::unique_ptr<Target> create(const Job& job, Log& log) {
  using Kind = bundle::ArtifactKind;
  switch (job.target.kind) {
    case Kind::AmdCodeObject: return amd::createTarget(job, log);
    case Kind::IntelZebin: return intel::createTarget(job, log);
    case Kind::DeviceBinary: return device::createTarget(job, log);
    case Kind::Source: return source::createTarget(job, log);
    case Kind::Ptx:
    case Kind::Cubin: return nvidia::createTarget(job, log);
    case Kind::Spirv: return spirv::createTarget(job, log);
    default: break;
  }
  log.fail(Status::BadCommand, "unknown-target", "this oclc has no target '" + job.target.text + "'");
  return nullptr;
}

}  // namespace oclc::targets
