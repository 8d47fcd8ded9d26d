#pragma once

#include <stdexcept>
#include <string>

#include "job/diagnostic.hpp"

namespace oclc::tool {

/// Ends a command. main() prints the message as an error and exits with the status.
struct Failure : std::runtime_error {
  Failure(Status status, const std::string& message) : std::runtime_error(message), status(status) {}
  Status status;
};

inline Failure usageError(const std::string& message) { return {Status::BadCommand, message}; }

}  // namespace oclc::tool
