#pragma once

#include <optional>
#include <stdexcept>

#include "bundle/configuration.hpp"
#include "loader/opencl.hpp"

namespace oclc::loader {

/// Ends a load before any artifact is tried.
struct Refusal : std::runtime_error {
  Refusal(oclc_status status, const std::string& message) : std::runtime_error(message), status(status) {}
  oclc_status status;
};

struct Logger {
  oclc_log_function function = nullptr;
  void* userData = nullptr;

  void operator()(const std::string& line) const {
    if (function) function(line.c_str(), userData);
  }
};

/// What the application leaves unset is taken from the environment.
struct Switches {
  std::optional<oclc_kind> force;
  std::optional<bool> fallback;
  std::optional<Logger> log;
  std::optional<oclc_cache_mode> cache;
  std::optional<std::string> cacheFolder;
  std::optional<uint64_t> cacheLimit;
};

/// Returns them with every one set. Throws Refusal for a variable with an invalid value.
Switches completed(Switches switches);

/// "spirv" or "cache", as OCLC_LOADER_FORCE names it.
const char* kindName(oclc_kind kind);

/// Throws Refusal for a define that would not stay one line of the source.
void validate(const bundle::Overrides& overrides);

}  // namespace oclc::loader

struct oclc_request {
  oclc::bundle::Overrides overrides;
  oclc::loader::Switches switches;
};
