#include "layer/tally.hpp"

#include <cstdio>
#include <fstream>

#include "loader/platform.hpp"

namespace oclc::layer {

void tally(Event event) {
  // The file is not kept open, for applications close what they do not know.
  if (std::string file = loader::environmentVariable(recording::variables::tally); !file.empty())
    std::ofstream(file, std::ios::app) << static_cast<char>(event);
}

void say(const std::string& message) { std::fprintf(stderr, "oclc: %s\n", message.c_str()); }

}  // namespace oclc::layer
