#pragma once

#include "frontend/read_ahead.hpp"

namespace oclc::frontend {

/// Hands a source's tokens to the parser, which would otherwise step through each body that it passes over.
/// It stops after the first token of every definition that no kernel needs. Should the parser read on from
/// there without asking, it meets the end of the file and reports an error.
class TokenFeed {
 public:
  TokenFeed(clang::Preprocessor& preprocessor, const ReadAhead& source);

  /// Call this before each declaration, with the place of its first token. The body of `emptied`, which may
  /// be null, comes as two braces.
  void continueFrom(size_t current, const ReadAhead::Definition* emptied);

 private:
  /// These tokens come before all that were entered earlier.
  void enter(size_t begin, size_t end);
  void enterUntilStop(size_t begin);

  clang::Preprocessor& preprocessor_;
  const ReadAhead& source_;
  std::vector<ReadAhead::Definition>::const_iterator stop_;
  size_t entered_ = 0;
};

}  // namespace oclc::frontend
