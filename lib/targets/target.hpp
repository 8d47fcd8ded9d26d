#pragma once

#include <memory>

#include "job/dialect.hpp"
#include "job/job.hpp"
#include "job/result.hpp"
#include "targets/pass_runner.hpp"
#include "targets/probes.hpp"

namespace oclc::analysis {
struct Unit;
}

namespace oclc::targets {

/// Makes one kind of artifact, for one job.
class Target {
 public:
  virtual ~Target() = default;

  /// A profile and -cl-ext are applied to the result afterwards.
  virtual Dialect dialect() const = 0;

  /// The libraries and tools, beyond oclc itself, whose contents decide the artifact. Nothing where no list
  /// of files can, and then no result is cached.
  virtual std::optional<std::vector<std::string>> toolchain() const { return std::nullopt; }

  /// Sets the result's bytes and tool log, and what its artifact needs of a device. The artifact's kind,
  /// target, variant, assumptions and reflection are already there. The unit is the target's to change.
  virtual void build(analysis::Unit& unit, PassRunner& passes, Result& result, Diagnostics& diagnostics) = 0;
};

/// Returns null, with the cause diagnosed, where the job names an unknown architecture
/// (Status::BadCommand) or a tool is missing (Status::Missing). The job and the probes must outlive the
/// target.
std::unique_ptr<Target> create(const Job& job, Probes& probes, Diagnostics& diagnostics);

}  // namespace oclc::targets
