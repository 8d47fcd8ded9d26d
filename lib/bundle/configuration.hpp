#pragma once

#include <map>
#include <string>
#include <vector>

#include "bundle/artifact.hpp"
#include "bundle/device.hpp"

namespace oclc::bundle {

/// What a request changes of a bundle's program.
struct Overrides : Settings {
  std::string preamble;
};

/// The bits of specialization constants, by their SpecId.
using SpecValues = std::map<uint32_t, uint64_t>;

/// All that a device's driver would be given with a program's source.
class Configuration {
 public:
  /// The program and the device must outlive it. `forTarget` comes after the program's own settings, and the
  /// overrides last.
  Configuration(const Program& program, const Device& device, const Settings& forTarget,
                const Overrides& overrides);

  /// The last word on each macro. Constants are without their casts.
  const std::vector<Define>& defines() const { return settings_.defines; }
  /// Without those of other vendors.
  const std::vector<std::string>& options() const { return settings_.options; }
  /// What SPIR-V needs changed from its defaults.
  const SpecValues& specValues() const { return specValues_; }
  /// The defines and the preamble, as text to go before the source.
  std::string prelude() const;

  /// Whether no variant of the program is nearer to this than the artifact's.
  bool isNearestVariant(const Artifact& artifact) const;

  /// How an artifact's build differs from this configuration.
  struct Differences {
    std::vector<std::string> misfits;  ///< Why it would not behave as source. Empty where it would.
    size_t options = 0;                ///< How many only one side has, whether or not they matter.
  };
  Differences compare(const Artifact& artifact, const std::vector<uint32_t>& identifiers) const;

 private:
  const SpecConstant* specConstant(std::string_view name) const;
  bool mayChange(const Define& wanted, const Artifact& artifact,
                 const std::vector<uint32_t>& identifiers) const;

  const Program& program_;
  const Device& device_;
  Settings settings_;
  std::string preamble_;
  SpecValues specValues_;
};

}  // namespace oclc::bundle
