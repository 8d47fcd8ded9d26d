#pragma once

#include <string>
#include <vector>

namespace oclc::system {

/// Runs the user's program, which is found on the PATH, with this process's terminal and environment. Signals
/// that are sent to this process go to it. Returns its status as a shell would, which is 128 more than the
/// number of a signal that ended it. Throws Failure where it cannot be started.
int runApplication(const std::vector<std::string>& arguments);

/// An empty value removes the variable.
void setVariable(const char* name, const std::string& value);

/// Puts an entry before those that a variable has between colons.
void prependToVariable(const char* name, const std::string& entry);

/// The file that the system's linker takes for this name, or nothing. The library is loaded to find out.
std::string findLibrary(const char* name);

/// Whether the program runs as another user or group, and so ignores the variables that load libraries.
bool changesUser(const std::string& program);

}  // namespace oclc::system
