#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "job/job.hpp"

namespace oclc {

/// Its message names the profile and says what is wrong with it.
class ProfileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The JSON document that describes a device, ending in a newline.
std::string profileDocument(const bundle::Device& device);

/// Reads such a document. `origin` names it in errors. Throws ProfileError.
bundle::Device parseProfile(std::string_view text, const std::string& origin);

/// The profiles that are built into oclc, by name.
std::vector<std::string> shippedProfileNames();

/// What --profile means by `argument`: a shipped profile's name, or else a file's path. Throws ProfileError.
Profile loadProfile(const std::string& argument);

}  // namespace oclc
