#pragma once

#include <string>
#include <vector>

#include "bounds/map.hpp"

// The host's side of the log that bounds/map.hpp describes.
namespace oclc::run {

/// `sizes` are the bytes of each of the kernel's own arguments.
std::string emptyLog(const std::vector<uint64_t>& sizes, const bounds::KernelMap& map);

/// One error for each place in the source and object that the log has a bad access of.
std::vector<Diagnostic> faultsIn(std::string_view log, const bounds::KernelMap& map, size_t dimensions);

}  // namespace oclc::run
