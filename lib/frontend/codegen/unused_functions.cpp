#include <clang/Lex/Preprocessor.h>

#include "frontend/codegen/codegen.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;
using Names = std::vector<const IdentifierInfo*>;

/// What looks like a function's definition.
struct Definition {
  Names head;  ///< Those before a parenthesis, one of which is the function's.
  Names body;
  bool isNeeded = false;
};

struct PragmaWatcher : PPCallbacks {
  void PragmaDirective(SourceLocation, PragmaIntroducerKind) override { sawPragma = true; }
  bool sawPragma = false;
};

std::vector<Definition> findDefinitions(Preprocessor& preprocessor) {
  auto* pragmas = new PragmaWatcher;
  preprocessor.addPPCallbacks(std::unique_ptr<PPCallbacks>(pragmas));
  preprocessor.EnterMainSourceFile();

  std::vector<Definition> definitions(1);
  int depth = 0;
  bool inBody = false;
  Token previous{};
  Token token{};
  for (preprocessor.Lex(token); token.isNot(tok::eof); previous = token, preprocessor.Lex(token)) {
    Definition& next = definitions.back();
    // A pragma in a body may hold for the rest of the file.
    next.isNeeded |= token.is(tok::kw___kernel) || (inBody && pragmas->sawPragma);
    pragmas->sawPragma = false;
    if (token.is(tok::l_paren) && previous.is(tok::identifier))
      (inBody ? next.body : next.head).push_back(previous.getIdentifierInfo());
    if (token.is(tok::l_brace) && depth++ == 0) inBody = previous.is(tok::r_paren);
    depth -= token.is(tok::r_brace);
    if (depth == 0 && std::exchange(inBody, false))
      definitions.emplace_back();
    else if (depth == 0 && token.is(tok::semi))
      next = {};
  }
  return definitions;
}

}  // namespace

llvm::StringSet<> guessUnusedFunctions(Preprocessor& preprocessor) {
  std::vector<Definition> definitions = findDefinitions(preprocessor);
  llvm::DenseMap<const IdentifierInfo*, std::vector<const Definition*>> unreached;
  Names pending;
  for (const Definition& definition : definitions) {
    for (const IdentifierInfo* name : definition.head) unreached[name].push_back(&definition);
    if (definition.isNeeded) llvm::append_range(pending, definition.head);
  }
  while (!pending.empty()) {
    auto callees = unreached.find(pending.back());
    pending.pop_back();
    if (callees == unreached.end()) continue;
    for (const Definition* callee : callees->second) llvm::append_range(pending, callee->body);
    unreached.erase(callees);
  }
  llvm::StringSet<> names;
  for (const auto& entry : unreached) names.insert(entry.first->getName());
  return names;
}

}  // namespace oclc::frontend
