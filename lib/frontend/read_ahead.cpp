#include "frontend/read_ahead.hpp"

#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/Hashing.h>

namespace oclc::frontend {
namespace {

using namespace clang;
using Definition = ReadAhead::Definition;

/// Pragmas that become a token act when the parser meets it. Others, such as those that turn warnings on, act
/// at once.
bool isKnownPragma(const Token& token) {
  return token.isOneOf(tok::annot_pragma_loop_hint, tok::annot_pragma_opencl_extension,
                       tok::annot_pragma_fp_contract);
}

/// These have values that no token shows.
bool asksForPlace(const Token& token) {
#if LLVM_VERSION_MAJOR >= 17
  if (token.is(tok::kw___builtin_FILE_NAME)) return true;
#endif
  return token.isOneOf(tok::kw___builtin_LINE, tok::kw___builtin_COLUMN, tok::kw___builtin_FILE);
}

#if LLVM_VERSION_MAJOR < 16
/// As ParsePragma.cpp has it. Later releases put it in a header.
struct PragmaLoopHintInfo {
  Token PragmaName;      // NOLINT(readability-identifier-naming)
  Token Option;          // NOLINT(readability-identifier-naming)
  ArrayRef<Token> Toks;  // NOLINT(readability-identifier-naming)
};
#endif

/// The parser preprocesses the N of `#pragma unroll N` again, and would find the macros of the file's end.
bool namesMacro(const PragmaLoopHintInfo* hint) {
  return llvm::any_of(hint->Toks, [](const Token& token) {
    return token.getIdentifierInfo() && token.getIdentifierInfo()->hadMacroDefinition();
  });
}

/// What the preprocessor does that the tokens do not show.
struct SideEffects {
  std::vector<ReadAhead::Switch> switches;
  size_t pragmas = 0;
  bool inPrelude = true;  ///< Until the first token of the user's.
  bool changesMacroLate = false;
  bool disguisesLines = false;
};

class Watcher : public PPCallbacks {
 public:
  Watcher(const SourceManager& sources, const std::vector<Token>& tokens, SideEffects& effects)
      : sources_(sources), tokens_(tokens), effects_(effects) {}

  void PragmaDirective(SourceLocation place, PragmaIntroducerKind kind) override {
    if (effects_.inPrelude && sources_.isInSystemHeader(place)) return;
    if (kind == PIK_HashPragma) {
      auto [file, offset] = sources_.getDecomposedLoc(place);
      StringRef rest = sources_.getBufferData(file).substr(offset).ltrim("# \t");
      if (rest.consume_front("pragma") && rest.ltrim(" \t").consume_front("once")) return;
    }
    ++effects_.pragmas;
  }

  void PragmaOpenCLExtension(SourceLocation, const IdentifierInfo* name, SourceLocation,
                             unsigned state) override {
    effects_.switches.push_back({tokens_.size(), llvm::hash_combine(name->getName(), state)});
  }

  /// A line marker's flags make part of a file pass for a header, where Clang warns differently.
  void FileChanged(SourceLocation place, FileChangeReason reason, SrcMgr::CharacteristicKind kind,
                   FileID) override {
    auto [file, offset] = sources_.getDecomposedLoc(place);
    if (sources_.getFileEntryForID(file) &&
        sources_.getSLocEntry(file).getFile().getFileCharacteristic() == SrcMgr::C_User)
      effects_.disguisesLines |= kind != SrcMgr::C_User || (reason == EnterFile && offset);
  }

  void MacroDefined(const Token& name, const MacroDirective*) override { noteMacro(name, "define"); }
  void MacroUndefined(const Token& name, const MacroDefinition&, const MacroDirective*) override {
    noteMacro(name, "undef");
  }

 private:
  /// Clang declares a built-in only if its extension's macro is defined at the call.
  void noteMacro(const Token& token, StringRef change) {
    StringRef name = token.getIdentifierInfo()->getName();
    if (name.take_front(3) != "cl_" && name.take_front(9) != "__opencl_") return;
    effects_.switches.push_back({tokens_.size(), llvm::hash_combine(name, change)});
    effects_.changesMacroLate |= !effects_.inPrelude;
  }

  const SourceManager& sources_;
  const std::vector<Token>& tokens_;
  SideEffects& effects_;
};

std::vector<Definition> findDefinitions(ArrayRef<Token> tokens) {
  std::vector<Definition> definitions;
  Definition next;
  int depth = 0;
  for (size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.is(tok::l_brace) && depth++ == 0 && at && tokens[at - 1].is(tok::r_paren)) next.body = at;
    next.holdsPragma |= next.body && token.isAnnotation();
    next.isNeeded |= token.is(tok::kw___kernel);
    depth -= token.is(tok::r_brace);
    if (depth || !(token.is(tok::semi) || (next.body && token.is(tok::r_brace)))) continue;
    next.end = at + 1;
    if (next.body) definitions.push_back(next);
    next = {at + 1};
  }
  return definitions;
}

void findNeeded(ArrayRef<Token> tokens, std::vector<Definition>& definitions) {
  auto isCalled = [&](size_t at) {
    return tokens[at].is(tok::identifier) && tokens[at + 1].is(tok::l_paren);
  };
  llvm::DenseMap<const IdentifierInfo*, llvm::TinyPtrVector<Definition*>> byName;
  std::vector<Definition*> pending;
  for (Definition& definition : definitions) {
    if (definition.isNeeded) pending.push_back(&definition);
    for (size_t at = definition.begin; at < definition.body && !definition.isNeeded; ++at)
      if (isCalled(at)) byName[tokens[at].getIdentifierInfo()].push_back(&definition);
  }
  while (!pending.empty()) {
    const Definition& caller = *pending.back();
    pending.pop_back();
    for (size_t at = caller.body; at < caller.end; ++at)
      if (isCalled(at))
        for (Definition* callee : byName.lookup(tokens[at].getIdentifierInfo()))
          if (!std::exchange(callee->isNeeded, true)) pending.push_back(callee);
  }
}

}  // namespace

std::optional<ReadAhead> readAhead(Preprocessor& preprocessor) {
  // The preprocessor keeps its callbacks, but calls none of these after the end of the file.
  ReadAhead source;
  SideEffects effects;
  const SourceManager& sources = preprocessor.getSourceManager();
  preprocessor.addPPCallbacks(std::make_unique<Watcher>(sources, source.tokens, effects));
  const DiagnosticConsumer& reported = *preprocessor.getDiagnostics().getClient();

  preprocessor.EnterMainSourceFile();
  size_t knownPragmas = 0;
  std::vector<const PragmaLoopHintInfo*> hints;
  Token token;
  do {
    preprocessor.Lex(token);
    if (reported.getNumErrors() || reported.getNumWarnings() || asksForPlace(token)) return std::nullopt;
    effects.inPrelude = effects.inPrelude && sources.isInSystemHeader(token.getLocation());
    knownPragmas += !effects.inPrelude && isKnownPragma(token);
    if (token.is(tok::annot_pragma_loop_hint))
      hints.push_back(static_cast<const PragmaLoopHintInfo*>(token.getAnnotationValue()));
    source.tokens.push_back(token);
  } while (token.isNot(tok::eof));
  if (knownPragmas != effects.pragmas || effects.changesMacroLate || effects.disguisesLines ||
      llvm::any_of(hints, namesMacro))
    return std::nullopt;

  source.switches = std::move(effects.switches);
  source.definitions = findDefinitions(source.tokens);
  findNeeded(source.tokens, source.definitions);
  return source;
}

}  // namespace oclc::frontend
