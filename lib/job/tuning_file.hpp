#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "bundle/artifact.hpp"

// The file of --save-tuning and --tuning, which docs/tuning.md describes.
namespace oclc {

/// The best way to run one kernel on one device.
struct TunedKernel {
  std::string program;  ///< The stem of its file's name.
  std::string kernel;
  // As in bundle::Device.
  std::string device;
  std::string type;
  std::string architecture;
  std::string vendor;

  std::vector<bundle::Define> variant;
  std::vector<size_t> local;  ///< Empty for the driver's choice.
  uint64_t nanoseconds = 0;
};

/// An empty text has no entries. Throws a usage error that names the path.
std::vector<TunedKernel> parseTuning(std::string_view text, const std::string& path);

/// Replaces the entry for the same kernel and device, or else adds it after the last.
void putTuning(std::vector<TunedKernel>& entries, const TunedKernel& entry);

std::string tuningDocument(const std::vector<TunedKernel>& entries);

}  // namespace oclc
