#pragma once

#include "loader/catalog.hpp"
#include "loader/outcome.hpp"

namespace oclc::loader {

/// Tries machine code, the cache, PTX, SPIR-V and source in turn, and tells the result what became of each.
/// Every switch must be set.
void choose(const Catalog& catalog, const Driver& driver, const bundle::Overrides& overrides,
            const Switches& switches, oclc_result& result);

}  // namespace oclc::loader
