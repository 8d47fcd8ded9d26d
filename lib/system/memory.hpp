#pragma once

#include <sys/types.h>

#include <cstddef>

namespace oclc::system {

/// The memory that a process and its descendants hold. Zero for one that is gone.
size_t residentBytes(pid_t process);

/// What this process holds without the pages of files. A fork starts out with as much.
size_t allocatedBytes();

}  // namespace oclc::system
