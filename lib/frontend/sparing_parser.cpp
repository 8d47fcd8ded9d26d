// An application's files share headers with thousands of functions, and each file calls a few. Checking the
// rest again is most of Clang's time. This parser passes over a body that no kernel needs if another job
// checks the same tokens, with the same meaning of every name in them, and finds nothing to report.

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Parse/Parser.h>
#include <llvm/ADT/Hashing.h>

#include "bundle/checksum.hpp"
#include "frontend/body_ties.hpp"
#include "frontend/built_in_overloads.hpp"
#include "frontend/checked_bodies.hpp"
#include "frontend/clang.hpp"
#include "frontend/token_feed.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;
using Definition = ReadAhead::Definition;

/// Hashes tokens along with everything before them that they depend on.
class Meanings {
 public:
  explicit Meanings(uint64_t options) : context_(options) {}

  uint64_t hash(ArrayRef<Token> tokens) {
    words_.resize(2 * tokens.size() + 1);
    uint64_t* word = words_.data();
    *word++ = context_;
    // Some warnings depend on the layout, and on what comes from a macro. Distances tell both in any file.
    std::array<SourceLocation::UIntTy, 2> lastPlace{};
    for (const Token& token : tokens) {
      bool isExpanded = token.getLocation().isMacroID();
      uint64_t place = token.getLocation().getRawEncoding();
      uint64_t last = std::exchange(lastPlace[isExpanded], place);
      uint64_t distance = last ? place - last : 0;
      *word++ = distance << 32 | token.getKind() << 2 | token.isAtStartOfLine() << 1 | isExpanded;
      *word++ = token.is(tok::identifier) ? meaningOf(token.getIdentifierInfo())
                : token.isLiteral() ? llvm::hash_value(StringRef(token.getLiteralData(), token.getLength()))
                                    : llvm::hash_code(0);
    }
    return bundle::checksum({reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(uint64_t)});
  }

  /// Makes the names that a declaration brings to file scope stand for the hash of its tokens.
  void declare(const Decl& declaration, uint64_t hash) {
    if (const auto* named = dyn_cast<NamedDecl>(&declaration); named && named->getIdentifier())
      meanings_[named->getIdentifier()] = hash;
    // Completing a type or giving a constant its value also changes what was declared in terms of it.
    if (declaration.getPreviousDecl() && !isa<FunctionDecl>(declaration)) changeAll(hash);
    if (const auto* tag = dyn_cast<TagDecl>(&declaration))
      for (const Decl* member : tag->decls())
        if (isa<TagDecl, EnumConstantDecl>(member)) declare(*member, hash);
  }

  void changeAll(uint64_t hash) { context_ = llvm::hash_combine(context_, hash); }

 private:
  llvm::hash_code meaningOf(const IdentifierInfo* name) {
    auto [entry, isNew] = meanings_.try_emplace(name);
    if (isNew) entry->second = llvm::hash_value(name->getName());
    return entry->second;
  }

  uint64_t context_;
  llvm::DenseMap<const IdentifierInfo*, uint64_t> meanings_;
  std::vector<uint64_t> words_;
};

/// Tells Sema which body to pass over.
struct Skipper : ASTConsumer {
  bool shouldSkipFunctionBody(Decl*) override { return parser->getCurToken().getLocation() == body; }
  const Parser* parser = nullptr;
  SourceLocation body;
};

class SparingParser {
 public:
  SparingParser(Sema& sema, Parser& parser, Skipper& skipper, const ReadAhead& source, const Request& request)
      : sema_(sema),
        parser_(parser),
        skipper_(skipper),
        source_(source),
        tokens_(source.tokens),
        feed_(sema.getPreprocessor(), source),
        overloads_(sema),
        checks_(*request.checkedBodies, request.claims),
        meanings_(hashOfOptions(request)),
        definition_(source.definitions.begin()),
        switch_(source.switches.begin()) {}

  /// Returns false at an error, and wherever else a plain parse might end otherwise.
  bool run(Generated& generated) {
    parser_.Initialize();
    while (parser_.getCurToken().isNot(tok::eof))
      if (!parseNext()) return false;
    Parser::DeclGroupPtrTy none;
    parser_.ParseTopLevelDecl(none, importState_);
    if (sema_.getDiagnostics().hasErrorOccurred() || skippedBodiesMatter()) return false;

    generated.claimFailed = !checks_.claimsHold();
    if (generated.claimFailed) return false;
    generated.skippedBodies = skipped_.size();
    for (Decl* weak : sema_.WeakTopLevelDecls())
      sema_.getASTConsumer().HandleTopLevelDecl(DeclGroupRef(weak));
    sema_.getASTConsumer().HandleTranslationUnit(sema_.getASTContext());
    return !generated.needsSkippedBody;
  }

 private:
  /// Macros and folders have done their work by now, and the rest is for the parser.
  static uint64_t hashOfOptions(const Request& request) {
    Job job = request.job;
    job.options.defines = job.variant = {};
    job.options.includeDirectories = {};
    std::vector<std::string> arguments =
        clangArguments({job, {}, request.dialect, request.files, {}, {}, request.builtIns});
    return llvm::hash_combine_range(arguments.begin(), arguments.end());
  }

  bool parseNext() {
    size_t begin = at_;
    for (; switch_ != source_.switches.end() && switch_->place <= begin; ++switch_)
      meanings_.changeAll(switch_->hash);
    const Definition* definition = definitionAt(begin);
    uint64_t key = definition ? keyOf(*definition) : 0;
    bool skips = key && !definition->isNeeded && checks_.leaveToOthers(key);
    if (key && !skips) checks_.begin(key);

    unsigned warnings = warningCount();
    std::optional<const FunctionDecl*> parsed = parseDeclaration(definition, skips);
    const FunctionDecl* function = parsed.value_or(nullptr);
    bool isDefinition = definition && at_ == definition->end && function;
    if (key && !skips)
      checks_.end(key, isDefinition && warningCount() == warnings && !declaresOutward(*function) &&
                           !hasEmptyBranch(*function));
    // Clang may insist on a body, and has then seen an empty one.
    if (!parsed || (skips && !(isDefinition && function->hasSkippedBody()))) return false;
    if (skips) skipped_.push_back(definition);
    declareAll(between(begin, isDefinition ? definition->body : at_));
    if (function && declaresOutward(*function)) meanings_.changeAll(meanings_.hash(between(begin, at_)));
    return true;
  }

  /// Returns the function that it declares, or null for anything else. Returns nothing where run() must end.
  std::optional<const FunctionDecl*> parseDeclaration(const Definition* definition, bool skips) {
    skipper_.body = skips ? tokens_[definition->body].getLocation() : SourceLocation();
    feed_.continueFrom(at_, skips ? definition : nullptr);
    Parser::DeclGroupPtrTy group;
    if (definition && !skips)
      overloads_.show(between(at_, definition->body), between(definition->body, definition->end));
    parser_.ParseTopLevelDecl(group, importState_);
    overloads_.hide();
    if (sema_.getDiagnostics().hasErrorOccurred() || !catchUp(definition)) return std::nullopt;
    if (group && !sema_.getASTConsumer().HandleTopLevelDecl(group.get())) return std::nullopt;

    const auto* function =
        group && group.get().isSingleDecl() ? dyn_cast<FunctionDecl>(group.get().getSingleDecl()) : nullptr;
    if (function && overloads_.areRedeclaredIn(*function)) return std::nullopt;
    return function;
  }

  const Definition* definitionAt(size_t begin) {
    while (definition_ != source_.definitions.end() && definition_->body <= begin) ++definition_;
    return definition_ != source_.definitions.end() && definition_->begin <= begin &&
                   !tokens_[begin].isAnnotation()
               ? &*definition_
               : nullptr;
  }

  /// Zero for a body that must always be parsed.
  uint64_t keyOf(const Definition& definition) {
    const SourceManager& sources = sema_.getSourceManager();
    SourceLocation place = tokens_[definition.body].getLocation();
    if (definition.holdsPragma || sources.isInSystemHeader(place)) return 0;
    // Clang gives some warnings only in headers.
    return llvm::hash_combine(meanings_.hash(between(at_, definition.end)), sources.isInMainFile(place));
  }

  /// Finds the token at which the parser stands.
  bool catchUp(const Definition* definition) {
    const Token& current = parser_.getCurToken();
    auto isCurrent = [&](size_t at) {
      return tokens_[at].getLocation() == current.getLocation() &&
             tokens_[at].isAnnotation() == current.isAnnotation();
    };
    if (definition && isCurrent(definition->end)) at_ = definition->end - 1;
    while (++at_ < tokens_.size())
      if (isCurrent(at_)) return true;
    return false;
  }

  /// Takes in all that has come to file scope since the last call.
  void declareAll(ArrayRef<Token> tokens) {
    uint64_t hash = meanings_.hash(tokens);
    const Decl* next = lastDeclared_ ? lastDeclared_->getNextDeclInContext()
                                     : *sema_.getASTContext().getTranslationUnitDecl()->decls_begin();
    for (; next; next = next->getNextDeclInContext()) {
      lastDeclared_ = next;
      // Built-ins are declared by whichever body first uses them.
      if (!next->isImplicit()) meanings_.declare(*next, hash);
    }
  }

  bool skippedBodiesMatter() const {
    if (skipped_.empty()) return false;
    auto names = namesThatFaultOnceUsed(sema_.getASTContext());
    auto isNamed = [&](const Token& token) {
      return token.is(tok::identifier) && names.contains(token.getIdentifierInfo());
    };
    return !names.empty() && llvm::any_of(skipped_, [&](const Definition* definition) {
      return std::any_of(&tokens_[definition->body], &tokens_[definition->end], isNamed);
    });
  }

  ArrayRef<Token> between(size_t begin, size_t end) const { return tokens_.slice(begin, end - begin); }

  unsigned warningCount() const { return sema_.getDiagnostics().getClient()->getNumWarnings(); }

  Sema& sema_;
  Parser& parser_;
  Skipper& skipper_;
  const ReadAhead& source_;
  ArrayRef<Token> tokens_;
  TokenFeed feed_;
  BuiltInOverloads overloads_;
  BodyChecks checks_;
  Meanings meanings_;
  Sema::ModuleImportState importState_ = Sema::ModuleImportState::NotACXX20Module;
  size_t at_ = 0;
  std::vector<Definition>::const_iterator definition_;
  std::vector<ReadAhead::Switch>::const_iterator switch_;
  const Decl* lastDeclared_ = nullptr;
  std::vector<const Definition*> skipped_;
};

class SparingAction : public ASTFrontendAction {
 public:
  SparingAction(const Request& request, llvm::LLVMContext& context, Generated& generated)
      : request_(request), context_(context), generated_(generated) {}

 private:
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef) override {
    std::vector<std::unique_ptr<ASTConsumer>> consumers;
    consumers.push_back(makeCodeGenerator(compiler, request_, context_, generated_));
    consumers.emplace_back(skipper_ = new Skipper);
    return std::make_unique<MultiplexConsumer>(std::move(consumers));
  }

  void ExecuteAction() override {
    CompilerInstance& compiler = getCompilerInstance();
    compiler.createSema(getTranslationUnitKind(), nullptr);
    // The parser brings the handlers of pragmas, so it must be there first.
    Parser parser(compiler.getPreprocessor(), compiler.getSema(), /*SkipFunctionBodies=*/true);
    skipper_->parser = &parser;
    source_ = readAhead(compiler.getPreprocessor());
    generated_.needsPlainParse =
        !source_ || !SparingParser(compiler.getSema(), parser, *skipper_, *source_, request_).run(generated_);
  }

  const Request& request_;
  llvm::LLVMContext& context_;
  Generated& generated_;
  Skipper* skipper_ = nullptr;
  std::optional<ReadAhead> source_;
};

}  // namespace

std::unique_ptr<FrontendAction> makeSparingParser(const Request& request, llvm::LLVMContext& context,
                                                  Generated& generated) {
  return std::make_unique<SparingAction>(request, context, generated);
}

}  // namespace oclc::frontend
