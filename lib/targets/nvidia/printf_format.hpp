#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace oclc::targets::nvidia {

/// A conversion of printf's, and the text before it.
struct FormatPiece {
  std::string text;
  std::string conversion;  ///< For one lane of a vector: "%5.2f" for "%5.2v4hlf". Empty in the last piece.
  unsigned lanes = 0;      ///< Zero for a scalar.
};

std::vector<FormatPiece> splitFormat(std::string_view format);

}  // namespace oclc::targets::nvidia
