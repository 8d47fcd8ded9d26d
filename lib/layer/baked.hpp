#pragma once

#include "layer/dispatch.hpp"
#include "layer/request.hpp"
#include "recording/folder.hpp"

// Finding a request in a recording, and loading what was baked of it. Every function throws a
// std::exception that says why it cannot be served.
namespace oclc::layer {

/// A baked build, as one device has it.
struct Loaded {
  loader::ProgramHandle program;
  bundle::Reflection reflection;
  recording::Outcome outcome;      ///< What this device's driver said of the source, or else a default.
  size_t globalVariableBytes = 0;  ///< Known only of oclc's own code for NVIDIA.
};

/// The recorded units that a compile is the same as.
struct KnownObject {
  std::set<std::string> identities;
  recording::Unit unit;  ///< One of them.
  std::map<cl_device_id, std::string> logs;
};

/// The names of the recorded builds that are the same as this one. There is at least one.
std::vector<std::string> findBuilds(const recording::Folder& folder, const Request& request);
std::vector<std::string> findLinks(const recording::Folder& folder,
                                   const std::vector<const KnownObject*>& objects,
                                   const std::string& options);

/// Only builds that were baked for all the devices count, for they show that it compiles there.
KnownObject findObject(const recording::Folder& folder, const Request& request, const Devices& devices);

/// Whether the request's files are still as the unit has them.
bool isSame(const Request& request, const recording::Unit& unit);

/// The first of the builds that the loader can give the device.
Loaded load(const recording::Folder& folder, const std::vector<std::string>& builds, cl_context context,
            cl_device_id device);

/// Writes a line to the loader's log, if that is on.
void logLine(const std::string& line);

}  // namespace oclc::layer
