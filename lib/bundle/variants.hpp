#pragma once

#include <string>
#include <vector>

#include "bundle/artifact.hpp"

namespace oclc::bundle {

/// The program's variant macros with values, then its switches.
std::vector<VariantAxis> axesOf(const Program& program);

/// One define for each variant. The first serves a request that does not name the macro.
std::vector<Define> choicesOf(const VariantAxis& axis);

/// As --variant takes it: "REAL=float,double", or a switch's name.
std::string describe(const VariantAxis& axis);

/// What tells one build of a program from its others: "REAL=float -DTILE=16 -cl-mad-enable".
std::string describe(const std::vector<Define>& variant, const Settings& config);

}  // namespace oclc::bundle
