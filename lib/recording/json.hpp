#pragma once

#include "job/json.hpp"
#include "recording/build.hpp"

namespace oclc::recording {
OCLC_DECLARE_JSON(Build)
OCLC_DECLARE_JSON(Sighting)
}  // namespace oclc::recording
