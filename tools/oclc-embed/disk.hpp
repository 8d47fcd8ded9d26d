#pragma once

#include "embed/command.hpp"

namespace oclc::embed {

/// Files by way of the standard library alone.
Disk standardDisk();

}  // namespace oclc::embed
