#pragma once

#include <string>

#include "recording/environment.hpp"

namespace oclc::layer {

using recording::Event;

/// Tells `oclc record` or `oclc serve`, if one of them started the application.
void tally(Event event);

/// Writes a line to standard error.
void say(const std::string& message);

}  // namespace oclc::layer
