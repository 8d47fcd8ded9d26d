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
  bool followsText = false;  ///< Whether a token stands between it and the directive before.
};

struct Scan {
  std::vector<Directive> directives;
  std::vector<uint32_t> identifiers;  ///< As hashes.
  std::string guard;                  ///< The macro of an include guard around all the text.
  bool hasPragmaOnce = false;
};

/// Where the text names a macro.
struct MacroUses {
  std::vector<size_t> tests;  ///< The offsets at which it only asks whether the macro is defined.
  bool mayReadValue = false;
};

MacroUses findUses(const std::string& text, std::string_view macro);

/// Reads text with Clang's lexer, and obeys nothing in it.
Scan scan(const std::string& text);

}  // namespace oclc::frontend
