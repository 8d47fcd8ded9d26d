#pragma once

#include <cstdint>
#include <string_view>

namespace oclc::bundle {

/// XXH64 with the seed 0.
uint64_t checksum(std::string_view bytes);

}  // namespace oclc::bundle
