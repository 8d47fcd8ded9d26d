#pragma once

#include <functional>

#include "arguments.hpp"

namespace oclc::tool {

/// Hands over the arguments once or, with --batch, once for each line of its file, which continues them. A
/// Failure gets the line's number.
void forEachCommand(const Arguments& arguments, const std::function<void(const Arguments&)>& handle);

}  // namespace oclc::tool
