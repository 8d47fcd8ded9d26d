#pragma once

#include <memory>
#include <optional>

#include "bounds/map.hpp"
#include "run/trial.hpp"
#include "run/value.hpp"
#include "system/scratch.hpp"

namespace oclc::run {

/// The values of a kernel's arguments, each also as a file. Variants that take the same share them.
class Inputs {
 public:
  explicit Inputs(std::vector<Value> values);

  const std::vector<Value>& values() const { return values_; }
  std::string path(size_t index) const { return files_.path(std::to_string(index)); }
  size_t totalBytes() const { return totalBytes_; }
  uint64_t hash() const { return hash_; }

 private:
  std::vector<Value> values_;
  system::ScratchFolder files_;
  size_t totalBytes_ = 0;
  uint64_t hash_ = 0;
};

/// One variant, built for one target.
struct Program {
  Trial start;  ///< What each of its trials starts as. If that has not failed, the rest is set.
  std::shared_ptr<const std::string> bundle;
  bundle::Kernel kernel;  ///< Without the log.
  std::optional<bounds::KernelMap> checks;
  std::shared_ptr<const Inputs> inputs;
};

/// One variant, with all that it takes to try it.
struct Candidate {
  std::vector<Program> programs;
  std::vector<Size> locals;
};

}  // namespace oclc::run
