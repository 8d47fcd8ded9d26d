#pragma once

#include "bundle/blob_pool.hpp"
#include "bundle/format.hpp"

namespace oclc::bundle {

/// Stores the code and reflection of the entries with these numbers, which are alike, so that they share what
/// they have in common. It completes the index's artifacts of the same numbers.
void pack(const std::vector<Entry>& entries, const std::vector<uint32_t>& numbers, format::Index& index,
          BlobPool& pool);

}  // namespace oclc::bundle
