#pragma once

#include <string_view>

// The translator puts OpLoopMerge in invalid places, so oclc writes that instruction itself. A pass names
// three blocks of each hinted loop, "oclc.loop.ROLE.LOOP", and a repair finds them by those names.
namespace oclc::targets::spirv::loop_hints {

inline constexpr std::string_view prefix = "oclc.loop.";
inline constexpr std::string_view unrolledHeader = "unroll";
inline constexpr std::string_view rolledHeader = "nounroll";
inline constexpr std::string_view latch = "latch";
inline constexpr std::string_view exit = "exit";

}  // namespace oclc::targets::spirv::loop_hints
