#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace oclc::frontend {

struct DirectiveToken {
  std::string spelling;
  size_t begin = 0;
  size_t end = 0;
  bool isIdentifier = false;
};

/// A preprocessing directive as it is written, in whatever branch.
struct Directive {
  std::string name;  ///< "ifdef"
  size_t begin = 0;  ///< The offset of its '#'.
  size_t end = 0;    ///< The offset after its line's end.
  std::vector<DirectiveToken> operands;
};

struct Scan {
  std::vector<Directive> directives;
  std::vector<uint32_t> identifiers;  ///< As hashes.
  std::string guard;                  ///< The macro of an include guard around all the text.
  bool hasPragmaOnce = false;
};

/// Reads text with Clang's lexer, and obeys nothing in it.
Scan scan(const std::string& text);

}  // namespace oclc::frontend
