#pragma once

#include <clang/Lex/Token.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace clang {
class Preprocessor;
}

namespace oclc::frontend {

/// A source after preprocessing, before it is parsed.
struct ReadAhead {
  /// What looks like a function's definition, as places in `tokens`.
  struct Definition {
    size_t begin = 0;
    size_t body = 0;
    size_t end = 0;
    bool holdsPragma = false;
    bool isNeeded = false;  ///< A guess: whether it is a kernel, or a needed body names it.
  };

  /// A change to the extensions that are supported or enabled, before the token at `place`.
  struct Switch {
    size_t place = 0;
    uint64_t hash = 0;
  };

  std::vector<clang::Token> tokens;  ///< The last is the end of the file.
  std::vector<Definition> definitions;
  std::vector<Switch> switches;
};

/// Preprocesses all of the source. Returns nothing where parsing would not go as it does token by token: the
/// preprocessor reports something, or changes what the parser would have seen before.
std::optional<ReadAhead> readAhead(clang::Preprocessor& preprocessor);

}  // namespace oclc::frontend
