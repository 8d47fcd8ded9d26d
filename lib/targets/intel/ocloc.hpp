#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "job/result.hpp"

namespace oclc::targets::intel {

/// Intel's offline compiler. A function that returns nothing has diagnosed the cause.
class Ocloc {
 public:
  static std::optional<Ocloc> find(Diagnostics& diagnostics);

  /// Which of the candidates are defined when it reads source for a device. Its architectures differ: some
  /// have no double, and some no images.
  std::optional<std::vector<std::string>> definedMacros(const std::string& device,
                                                        const std::vector<std::string>& candidates,
                                                        Diagnostics& diagnostics) const;

  /// "12.0.0" for "tgllp", as drivers report it. Empty where ocloc does not tell.
  std::string ipVersion(const std::string& device) const;

  /// Sets the result's bytes to a zebin, and its tool log.
  void compile(std::string_view spirv, const std::string& device, const std::vector<std::string>& options,
               Result& result, Diagnostics& diagnostics) const;

  std::optional<std::string> disassemble(std::string_view zebin, Diagnostics& diagnostics) const;

 private:
  explicit Ocloc(std::string path) : path_(std::move(path)) {}
  void refuseDevice(const std::string& device, Diagnostics& diagnostics) const;

  std::string path_;
};

}  // namespace oclc::targets::intel
