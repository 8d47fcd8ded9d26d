#pragma once

#include <stdexcept>
#include <string>

namespace oclc {

/// The exit statuses. Several jobs give the highest.
enum class Status { Done = 0, BadInput = 1, BadCommand = 2, Missing = 3, Crash = 4 };

/// Ends a command or a job, with a message for the user that names the cause. What is wrong with a kernel
/// is no Failure: it has a place and may be one of many, so it goes to Diagnostics.
struct Failure : std::runtime_error {
  Failure(Status status, const std::string& message) : std::runtime_error(message), status(status) {}
  Status status;
};

inline Failure usageError(const std::string& message) { return {Status::BadCommand, message}; }

}  // namespace oclc
