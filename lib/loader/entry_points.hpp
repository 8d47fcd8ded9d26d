#pragma once

// Where openCl() gets its functions. The layer has an openCl() of its own, and links none of this.

#include "loader/opencl.hpp"

namespace oclc::loader {

/// Those for an application that names no library. Each form of the loader has one of opencl_linked.cpp and
/// opencl_loaded.cpp. Throws Refusal where the process has no OpenCL.
EntryPoints defaultEntryPoints();

/// Asks the library for each function. Returns null, or a literal that names one that it lacks.
const char* lookUpEntryPoints(oclc_lookup_function lookup, void* library, EntryPoints& table);

/// Makes these the process's, unless it has some already. Returns whether they are the ones in use.
bool adoptEntryPoints(const EntryPoints& table);

}  // namespace oclc::loader
