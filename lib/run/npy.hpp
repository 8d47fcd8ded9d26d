#pragma once

#include <string>
#include <string_view>

#include "run/value.hpp"

// NumPy's .npy files.
namespace oclc::run {

/// Reads versions 1 to 3, of numbers in either byte order. The result has a scalar type, and the array's
/// shape as its extent. A complex number is two numbers. Throws a usage error that names only the cause.
Value readNpy(std::string_view file);

/// A vector's lanes are the last dimension, and so are a structure's bytes.
std::string writeNpy(const Value& value);

}  // namespace oclc::run
