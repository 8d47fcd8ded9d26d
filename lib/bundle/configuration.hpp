#pragma once

#include <map>
#include <string>
#include <vector>

#include "bundle/artifact.hpp"

namespace oclc::bundle {

/// What a request changes of a bundle's program.
struct Overrides {
  std::vector<Define> defines;
  std::vector<std::string> options;  ///< Each with its argument, if it has one. No -D or -U.
  std::string preamble;
};

/// The bits of specialization constants, by their SpecId.
using SpecValues = std::map<uint32_t, uint64_t>;

/// A program with a request's overrides: what is wanted, and which artifacts give it.
class Configuration {
 public:
  /// The arguments must outlive it.
  Configuration(const Program& program, const Overrides& overrides);

  /// The last word on each macro. Constants are without their casts.
  const std::vector<Define>& defines() const { return defines_; }
  const std::vector<std::string>& options() const { return options_; }
  /// What SPIR-V needs changed from its defaults.
  const SpecValues& specValues() const { return specValues_; }
  /// The defines and the preamble, as text to go before the source.
  std::string prelude() const;

  /// Whether no variant of the program is nearer to the request than the artifact's.
  bool isNearestVariant(const Artifact& artifact) const;
  /// Why the artifact would not behave as source with this configuration. Empty where it would.
  std::string misfit(const Artifact& artifact, const std::vector<uint32_t>& identifiers) const;

 private:
  const SpecConstant* specConstant(std::string_view name) const;
  Define builtWith(const Artifact& artifact, const std::string& name) const;
  bool occurs(const std::string& name, const Artifact& artifact,
              const std::vector<uint32_t>& identifiers) const;
  bool agrees(const Define& wanted, const Artifact& artifact, const std::vector<uint32_t>& identifiers) const;

  const Program& program_;
  const Overrides& overrides_;
  std::vector<Define> defines_;
  std::vector<std::string> options_;
  SpecValues specValues_;
};

/// The last of this name, or null.
const Define* findDefine(const std::vector<Define>& defines, std::string_view name);

/// "TILE=16" or "TILE undefined".
std::string describe(const Define& define);

/// "REAL=float TILE=16".
std::string describe(const std::vector<Define>& defines);

}  // namespace oclc::bundle
