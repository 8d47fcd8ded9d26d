#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::tool {

/// The options of options.td, by their names there.
enum class Opt : unsigned {
  invalid,
#define OPTION(prefix, name, id, ...) id,
#include "options.inc"
#undef OPTION
};

/// The bits by which options.td says which commands take an option. LLVM has the lowest four.
enum CommandFlag : unsigned {
  Compile = 1 << 4,
  Check = 1 << 5,
  Inspect = 1 << 6,
  Merge = 1 << 7,
  Embed = 1 << 8,
  Devices = 1 << 9,
  Run = 1 << 10,
  Offline = 1 << 11,
  Explain = 1 << 12,
  Record = 1 << 13,
  Bake = 1 << 14,
  Serve = 1 << 15,
};

struct Argument {
  Opt option;        ///< Never an alias. Opt::INPUT is a word that is no option.
  std::string name;  ///< "--target". For an input it is "--" after that word, and else empty.
  std::string value;
  std::string secondValue;  ///< Only --for has one.
};

/// A parsed command line. Whatever is wrong with one throws a usage error.
class Arguments {
 public:
  /// Expands @file words.
  Arguments(CommandFlag command, std::vector<std::string> words);

  const std::vector<Argument>& all() const { return all_; }
  /// As they were given.
  const std::vector<std::string>& words() const { return words_; }
  bool has(Opt option) const { return last(option) != nullptr; }
  std::optional<std::string> value(Opt option) const;  ///< The last one.
  std::vector<std::string> values(Opt option) const;
  std::optional<unsigned> positiveNumber(Opt option) const;
  std::vector<std::string> inputs() const { return values(Opt::INPUT); }

  /// These arguments, followed by more.
  Arguments with(const Arguments& more) const;

 private:
  const Argument* last(Opt option) const;

  std::vector<std::string> words_;
  std::vector<Argument> all_;
};

struct OptionHelp {
  std::string section;
  std::string name;      ///< "--target"
  std::string synopsis;  ///< "--target TARGET"
  std::string text;
};

/// The options that a command takes, section by section.
std::vector<OptionHelp> describeOptions(CommandFlag command);

}  // namespace oclc::tool
