#pragma once

#include <string>

#include "run/sweep.hpp"

namespace oclc::run {

/// The outputs, then the time and limits of one trial or a bar chart of several. Outputs are cut short,
/// but for those that are named, which come with one element a line.
std::string sweepText(const Sweep& sweep, const std::vector<std::string>& wholeOutputs);
std::string sweepCsv(const Sweep& sweep);
std::string sweepJson(const Sweep& sweep);

}  // namespace oclc::run
