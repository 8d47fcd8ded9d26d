#include "frontend/includes/directives.hpp"

#include <clang/Lex/Lexer.h>

#include "bundle/artifact.hpp"
#include "bundle/text.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

class Scanner {
 public:
  explicit Scanner(const std::string& text)
      : text_(text), lexer_({}, language(), text.data(), text.data(), text.data() + text.size()) {}

  Scan run() {
    int depth = 0;
    size_t outermostItems = 0;
    bool followsText = false;
    for (next(); token_.isNot(tok::eof); next()) {
      bool isDirective = token_.is(tok::hash) && token_.isAtStartOfLine();
      if (isDirective) scan_.directives.emplace_back(readDirective()).followsText = followsText;
      followsText = !isDirective;
      StringRef name = isDirective ? StringRef(scan_.directives.back().name) : "";
      if (depth == 0 || (depth == 1 && bundle::startsWith(name, "el"))) ++outermostItems;
      depth += bundle::startsWith(name, "if") - (name == "endif");
      if (name == "pragma" && spelling(scan_.directives.back()) == "once") scan_.hasPragmaOnce = true;
      if (token_.is(tok::eof)) break;
    }
    if (text_.find(R"(_Pragma("once"))") != std::string::npos) scan_.hasPragmaOnce = true;
    if (outermostItems == 1) findGuard();
    return std::move(scan_);
  }

  MacroUses findUses(std::string_view macro) {
    MacroUses uses;
    std::string before;  // The last token but a parenthesis, with the # of a directive.
    for (lexer_.LexFromRawLexer(token_); token_.isNot(tok::eof); lexer_.LexFromRawLexer(token_)) {
      DirectiveToken token = current();
      if (token.spelling == macro && before != "#define" && before != "#undef") {
        if (before == "defined" || (before[0] == '#' && bundle::endsWith(before, "def")))
          uses.tests.push_back(token.begin);
        else
          uses.mayReadValue = true;
      }
      if (token_.isNot(tok::l_paren)) before = (before == "#" ? before : "") + token.spelling;
    }
    return uses;
  }

 private:
  static const LangOptions& language() {
    static const LangOptions options = [] {
      LangOptions c99;
      c99.C99 = c99.LineComment = c99.Digraphs = c99.DollarIdents = c99.HexFloats = true;
      return c99;
    }();
    return options;
  }

  static std::string spelling(const Directive& directive) {
    std::string text;
    for (const DirectiveToken& operand : directive.operands) text += operand.spelling;
    return text;
  }

  size_t offset() const { return lexer_.getBufferLocation() - text_.data(); }

  DirectiveToken current() const {
    size_t begin = offset() - token_.getLength();
    std::string spelled = text_.substr(begin, token_.getLength());
    for (size_t splice; token_.needsCleaning() && (splice = spelled.find("\\\n")) != std::string::npos;)
      spelled.erase(splice, 2);
    return {spelled, begin, offset(), token_.is(tok::raw_identifier)};
  }

  void next() {
    lexer_.LexFromRawLexer(token_);
    if (token_.is(tok::raw_identifier))
      scan_.identifiers.push_back(bundle::identifierHash(current().spelling));
  }

  Directive readDirective() {
    Directive directive{"", current().begin};
    lexer_.setParsingPreprocessorDirective(true);
    auto atEnd = [&] { return token_.isOneOf(tok::eod, tok::eof); };
    lexer_.LexFromRawLexer(token_);
    if (!atEnd()) {
      directive.name = current().spelling;
      if (bundle::startsWith(directive.name, "include") || directive.name == "import")
        lexer_.LexIncludeFilename(token_);
      else
        next();
    }
    for (; !atEnd(); next()) directive.operands.push_back(current());
    directive.end = offset();
    return directive;
  }

  void findGuard() {
    const auto& directives = scan_.directives;
    if (directives.size() < 3 || directives[1].name != "define" || directives[1].operands.empty()) return;
    const std::string& macro = directives[1].operands.front().spelling;
    std::string test = directives[0].name + " " + spelling(directives[0]);
    if (test == "ifndef " + macro || test == "if !defined(" + macro + ")" || test == "if !defined" + macro)
      scan_.guard = macro;
  }

  const std::string& text_;
  Lexer lexer_;
  Token token_{};
  Scan scan_;
};

}  // namespace

MacroUses findUses(const std::string& text, std::string_view macro) { return Scanner(text).findUses(macro); }

Scan scan(const std::string& text) {
  Scan result = Scanner(text).run();
  llvm::sort(result.identifiers);
  result.identifiers.erase(std::unique(result.identifiers.begin(), result.identifiers.end()),
                           result.identifiers.end());
  return result;
}

}  // namespace oclc::frontend
