#pragma once

// How `oclc record` and `oclc serve` talk to the layer, and the layer to oclc.
namespace oclc::recording {

namespace variables {
inline constexpr const char* record = "OCLC_RECORD";
inline constexpr const char* profile = "OCLC_RECORD_PROFILE";
inline constexpr const char* serve = "OCLC_SERVE";
inline constexpr const char* strict = "OCLC_SERVE_STRICT";
inline constexpr const char* compile = "OCLC_SERVE_COMPILE";
/// The ICD loader, for where it is not on the application's library path.
inline constexpr const char* icdLoader = "OCLC_ICD_LOADER";
/// A file to which the layer appends each Event.
inline constexpr const char* tally = "OCLC_TALLY";
}  // namespace variables

/// The first arguments of oclc that only the layer gives. The last two answer on standard output with a digit
/// for the status, and then a build log.
namespace services {
inline constexpr const char* searchIncludes = "--search-includes";  ///< It reads an IncludeSearch.
inline constexpr const char* checkObject = "--check-object";        ///< So does this one.
inline constexpr const char* bake = "--bake-for-layer";             ///< The arguments of `oclc bake` follow.
}  // namespace services

enum class Event : char {
  Reached = '.',
  RecordedAnew = 'n',
  RecordedBefore = 'b',
  NotRecorded = 'u',
  Served = 's',
  Compiled = 'c',  ///< It is then served too.
  HasErrors = 'e',
  LeftToDriver = 'd',
  Refused = 'r',
};

}  // namespace oclc::recording
