#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "job/result.hpp"
#include "targets/probes.hpp"

namespace oclc::targets::intel {

/// Intel's offline compiler. A function that returns nothing has diagnosed the cause.
class Ocloc {
 public:
  static std::optional<Ocloc> find(Diagnostics& diagnostics);

  /// The first name of each GPU that it knows.
  std::vector<std::string> architectures(Diagnostics& diagnostics) const;

  /// How it reads source of a version of OpenCL C, such as "CL1.2", for a device. Its architectures differ:
  /// some have no double, and some no images.
  std::optional<IntelArchitecture> probe(const std::string& device, const std::string& standard,
                                         Diagnostics& diagnostics) const;

  /// Sets the result's bytes to a zebin, and its tool log.
  void compile(std::string_view spirv, const std::string& device, const IntelArchitecture& architecture,
               const std::vector<std::string>& options, Result& result, Diagnostics& diagnostics) const;

  std::optional<std::string> disassemble(std::string_view zebin, Diagnostics& diagnostics) const;

 private:
  explicit Ocloc(std::string path) : path_(std::move(path)) {}
  /// Several may name one GPU.
  std::vector<std::string> deviceNames() const;
  void refuseDevice(const std::string& device, Diagnostics& diagnostics) const;
  /// The extensions and features that it lists for a device. Releases before 2023 list none.
  std::vector<std::string> listedMacros(const std::string& device) const;
  /// "12.0.0" for "tgllp", as drivers report it. Empty where ocloc does not tell.
  std::string ipVersion(const std::string& device) const;

  std::string path_;
};

}  // namespace oclc::targets::intel
