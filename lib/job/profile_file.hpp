#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/failure.hpp"
#include "job/job.hpp"

namespace oclc {

/// The JSON document that describes a device, ending in a newline.
std::string profileDocument(const bundle::Device& device, const QueryAnswers& queries = {});

/// Reads such a document. `origin` is its file, or else a name for it. Throws Failure.
Profile parseProfile(std::string_view text, const std::string& origin);

/// The profiles that are built into oclc, by name.
std::vector<std::string> shippedProfileNames();

/// What --profile means by `argument`: a shipped profile's name, or else a file's path. Throws Failure.
Profile loadProfile(const std::string& argument);

}  // namespace oclc
