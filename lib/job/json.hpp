#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

#include "job/job.hpp"
#include "job/result.hpp"

// The JSON form of the plain values. Reading takes a missing member as its default and ignores an unknown
// one, so that documents stay readable as members are added. It throws nlohmann::json::exception.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define OCLC_DECLARE_JSON(Type)                          \
  void to_json(nlohmann::json& json, const Type& value); \
  void from_json(const nlohmann::json& json, Type& value);
// NOLINTEND(bugprone-macro-parentheses)

namespace oclc::bundle {
OCLC_DECLARE_JSON(Artifact)
OCLC_DECLARE_JSON(Define)
OCLC_DECLARE_JSON(Device)
OCLC_DECLARE_JSON(Kernel)
OCLC_DECLARE_JSON(Program)
OCLC_DECLARE_JSON(Tuning)
OCLC_DECLARE_JSON(Reflection)
}  // namespace oclc::bundle

namespace oclc {
OCLC_DECLARE_JSON(Diagnostic)
OCLC_DECLARE_JSON(Location)

/// A result as bytes, for another process of the same build. Text need not be UTF-8.
std::string serialize(const Result& result);
Result deserializeResult(std::string_view bytes);
}  // namespace oclc
