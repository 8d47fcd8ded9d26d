#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "bundle/artifact.hpp"

// Reading the options of clBuildProgram. Nothing here judges a name or an option.
namespace oclc::bundle {

/// `head` is NAME or NAME(PARAMETERS). Without a value the macro is undefined.
Define makeDefine(std::string_view head, std::optional<std::string> value);

/// What follows -D: a head, and perhaps =VALUE.
Define parseDefine(std::string_view text);

/// "-DNAME=value" or "-UNAME".
std::string asOption(const Define& define);

/// The last of this name, or null.
const Define* findDefine(const std::vector<Define>& defines, std::string_view name);

/// One option, with its value also where that is the next word.
struct WrittenOption {
  std::string written;   ///< -I "my folder"
  std::string unquoted;  ///< -Imy folder
};
std::vector<WrittenOption> splitOptions(std::string_view text);

/// Adds the -D and -U of a string of options as defines, and the others as they are written.
void addBuildOptions(Settings& settings, std::string_view text);

/// "-cl-std" for "-cl-std=CL2.0", and "-O" for each level. Two options of one name cannot both hold.
std::string_view optionName(std::string_view option);

// These two replace an earlier one of the same name, or else append.
void put(std::vector<Define>& defines, const Define& define);
void put(std::vector<std::string>& options, const std::string& option);

/// Puts each define and option of `more`.
void put(Settings& settings, const Settings& more);

/// "TILE=16" or "TILE undefined".
std::string describe(const Define& define);

/// "REAL=float TILE=16".
std::string describe(const std::vector<Define>& defines);

/// "-DTILE=16 -cl-mad-enable".
std::string describe(const Settings& settings);

}  // namespace oclc::bundle
