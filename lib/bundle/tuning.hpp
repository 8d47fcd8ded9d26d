#pragma once

#include <string>

#include "bundle/device.hpp"
#include "bundle/reader.hpp"

namespace oclc::bundle {

/// What a device has in common with the one that was tuned. Later ones are nearer.
enum class Kinship { None, Vendor, Architecture, Device };

Kinship kinshipOf(const Tuning& tuning, const Device& device);

/// Whether the kernel requires another local size.
bool contradicts(const LocalSize& local, const Kernel& kernel);

/// Whether the artifact has the entry's values.
bool isBuiltFor(const Tuning& tuning, const Artifact& artifact);

/// The nearest entry that has an artifact for the device and stays within its limits. Null where there is
/// none, or where the request names one of the tuned macros.
const Tuning* chooseTuning(const Reader& reader, const Device& device, const std::vector<Define>& request);

/// Its device, or else its architecture, or else its vendor.
const std::string& nameOf(const Tuning& tuning);

/// "TILE=16, gemm in groups of 16x4".
std::string describe(const Tuning& tuning);

/// Why the entry serves the device: "tuned on 'NVIDIA H100', which has the same architecture".
std::string describeChoice(const Tuning& tuning, const Device& device);

}  // namespace oclc::bundle
