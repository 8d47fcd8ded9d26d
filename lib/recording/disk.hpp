#pragma once

#include <string>
#include <string_view>
#include <vector>

// The layer cannot use the compiler's own, which need LLVM. These throw a Failure that names the file.
namespace oclc::recording {

std::string readFile(const std::string& path);

/// Makes its folder too. Whenever the process ends, the file has its old contents or all of the new ones.
/// Returns false, and leaves it alone, where it already has these.
bool keepFile(const std::string& path, std::string_view bytes);

/// Sorted, and without the hidden ones. None where the folder is missing.
std::vector<std::string> namesIn(const std::string& folder, std::string_view prefix);

bool isFile(const std::string& path);

}  // namespace oclc::recording
