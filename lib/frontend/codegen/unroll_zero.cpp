// From Clang 19 on, and so in current drivers, '#pragma unroll 0' keeps a loop rolled. Before, it is an
// error.

#include <clang/Basic/CharInfo.h>
#include <clang/Lex/Preprocessor.h>

#include "frontend/codegen/codegen.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

/// Hands Clang's own handler `COUNT ?: 1` for the count, which only the parser can work out.
class UnrollRewriter : public PPCallbacks {
 public:
  explicit UnrollRewriter(Preprocessor& preprocessor) : preprocessor_(preprocessor) {}

  void PragmaDirective(SourceLocation, PragmaIntroducerKind) override {
    if (!isAtUnroll()) return;
    SmallVector<Token> tokens(1);
    preprocessor_.LexUnexpandedToken(tokens.back());
    while (tokens.back().isNot(tok::eod)) preprocessor_.Lex(tokens.emplace_back());

    size_t begin = 1;
    size_t end = tokens.size() - 1;
    if (tokens[begin].is(tok::l_paren) && tokens[end - 1].is(tok::r_paren))
      std::tie(begin, end) = std::pair(2, end - 1);
    if (begin < end) replaceZero(tokens, begin, end);

    auto stream = std::make_unique<Token[]>(tokens.size());
    llvm::copy(tokens, stream.get());
    preprocessor_.EnterTokenStream(std::move(stream), tokens.size(), /*DisableMacroExpansion=*/true,
                                   /*IsReinject=*/true);
  }

 private:
  /// Looks at the text, since the handlers of other pragmas need their tokens unread.
  bool isAtUnroll() const {
    const auto* lexer = static_cast<const Lexer*>(preprocessor_.getCurrentLexer());
    if (!lexer) return false;
    const char* next = lexer->getBufferLocation();
    StringRef rest = StringRef(next, lexer->getBuffer().end() - next).ltrim(" \t");
    return rest.take_while([](char c) { return isAsciiIdentifierContinue(c); }) == "unroll";
  }

  void replaceZero(SmallVector<Token>& tokens, size_t begin, size_t end) const {
    SourceLocation place = tokens[begin].getLocation();
    auto spelled = [&](tok::TokenKind kind, StringRef text) {
      Token token;
      token.startToken();
      token.setKind(kind);
      preprocessor_.CreateString(text, token, place, place);
      return token;
    };
    // Parentheses around every count would make an error of words after it, which Clang only warns of.
    bool isChoice = llvm::any_of(tokens, [](const Token& token) { return token.is(tok::question); });
    tokens.insert(tokens.begin() + end, {spelled(tok::question, "?"), spelled(tok::colon, ":"),
                                         spelled(tok::numeric_constant, "1")});
    if (!isChoice) return;
    tokens.insert(tokens.begin() + end, spelled(tok::r_paren, ")"));
    tokens.insert(tokens.begin() + begin, {spelled(tok::plus, "+"), spelled(tok::l_paren, "(")});
  }

  Preprocessor& preprocessor_;
};

}  // namespace

void acceptUnrollZero(Preprocessor& preprocessor) {
  if (LLVM_VERSION_MAJOR < 19) preprocessor.addPPCallbacks(std::make_unique<UnrollRewriter>(preprocessor));
}

}  // namespace oclc::frontend
