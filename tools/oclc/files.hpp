#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "job/diagnostic.hpp"

// "-" stands for standard input or output. What goes wrong throws a Failure that names the file and the
// cause.
namespace oclc::tool {

std::string readFile(const std::string& path, Status onFailure = Status::BadInput);

/// Reads UTF-8, without its byte order mark.
std::string readText(const std::string& path, Status onFailure = Status::BadInput);

/// Replaces a regular file at once or not at all. Anything else, such as /dev/null, is written into.
void writeFile(const std::string& path, std::string_view bytes);

/// Removes an output that would be taken for new, if it is a regular file.
void removeOutput(const std::string& path);

bool isFolder(const std::string& path);

void createFolder(const std::string& path);

/// Throws a usage error where an output is also an input or is named twice, however the paths are spelled.
void checkOutputs(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

/// The same for files that were read. These exist, so their paths need seldom be resolved.
void checkNotOverwritten(const std::vector<std::string>& read, const std::vector<std::string>& outputs);

}  // namespace oclc::tool
