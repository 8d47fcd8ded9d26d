#include "frontend/token_feed.hpp"

#include <clang/Lex/Preprocessor.h>

namespace oclc::frontend {

TokenFeed::TokenFeed(clang::Preprocessor& preprocessor, const ReadAhead& source)
    : preprocessor_(preprocessor), source_(source), stop_(source.definitions.begin()) {
  enter(source.tokens.size() - 1, source.tokens.size());
  enterUntilStop(0);
}

void TokenFeed::continueFrom(size_t current, const ReadAhead::Definition* emptied) {
  if (entered_ != current + 1) return;
  enterUntilStop(emptied ? emptied->end - 1 : current + 1);
  if (emptied) enter(current + 1, emptied->body + 1);
}

void TokenFeed::enter(size_t begin, size_t end) {
  preprocessor_.EnterTokenStream(llvm::ArrayRef<clang::Token>(source_.tokens).slice(begin, end - begin),
                                 /*DisableMacroExpansion=*/true, /*IsReinject=*/true);
}

void TokenFeed::enterUntilStop(size_t begin) {
  stop_ = std::find_if(stop_, source_.definitions.end(), [&](const ReadAhead::Definition& definition) {
    return !definition.isNeeded && definition.begin >= begin;
  });
  entered_ = stop_ == source_.definitions.end() ? source_.tokens.size() : stop_->begin + 1;
  enter(begin, entered_);
}

}  // namespace oclc::frontend
