#pragma once

#include <optional>

#include "job/dialect.hpp"

namespace oclc::targets {

/// How the driver of an NVIDIA or AMD GPU reads source, before applyDevice(). Nothing for other devices,
/// whose dialect is the portable one. It needs none of the vendor's tools.
std::optional<Dialect> vendorDialectOf(const bundle::Device& device, const Options& options);

}  // namespace oclc::targets
