#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/Support/Path.h>

#include "bundle/artifact.hpp"
#include "frontend/includes/pragma_guards.hpp"
#include "frontend/invocation/clang.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

/// Lists the user's files as they are entered, and stops at one that is not 8-bit text or at macros that run
/// away.
class FileWatcher : public PPCallbacks {
 public:
  FileWatcher(Preprocessor& preprocessor, Observations& seen) : preprocessor_(preprocessor), seen_(seen) {}

  void FileChanged(SourceLocation place, FileChangeReason reason, SrcMgr::CharacteristicKind,
                   FileID) override {
    const SourceManager& sources = preprocessor_.getSourceManager();
    FileID file = sources.getFileID(place);
    if (reason != EnterFile || place != sources.getLocForStartOfFile(file)) return;
    if (auto entry = sources.getFileEntryRefForID(file); entry && !isDriverText(place, sources))
      add(entry->getName());
    // Clang itself recognizes UTF-16 only by a byte order mark.
    if (sources.getBufferData(file).take_front(2).contains('\0')) {
      DiagnosticsEngine& engine = preprocessor_.getDiagnostics();
      engine.Report(
          engine.getCustomDiagID(DiagnosticsEngine::Fatal, "'%0' is UTF-16 or binary; save it as UTF-8"))
          << sources.getBufferName(place);
    }
  }

  void MacroExpands(const Token& name, const MacroDefinition&, SourceRange, const MacroArgs*) override {
    if (++expansions_ <= maxMacroExpansions) return;
    if (!seen_.runawayMacro) {
      seen_.runawayMacro = toLocation(name.getLocation(), preprocessor_.getSourceManager());
      DiagnosticsEngine& engine = preprocessor_.getDiagnostics();
      engine.Report(engine.getCustomDiagID(DiagnosticsEngine::Fatal, "too many macro expansions"));
    }
    // The preprocessor goes on even after a fatal error, until it has no macro left to expand.
    preprocessor_.appendMacroDirective(name.getIdentifierInfo(),
                                       new (preprocessor_.getPreprocessorAllocator())
                                           UndefMacroDirective(name.getLocation()));
  }

 private:
  void add(StringRef path) {
    path = llvm::sys::path::remove_leading_dotslash(path);
    if (known_.insert(path).second) seen_.dependencies.push_back(path.str());
  }

  Preprocessor& preprocessor_;
  Observations& seen_;
  llvm::StringSet<> known_;
  size_t expansions_ = 0;
};

/// Builds the tree of inclusions.
class InclusionWatcher : public PPCallbacks {
 public:
  InclusionWatcher(Preprocessor& preprocessor, Observations& seen)
      : sources_(preprocessor.getSourceManager()), seen_(seen) {}

  void FileChanged(SourceLocation place, FileChangeReason reason, SrcMgr::CharacteristicKind,
                   FileID) override {
    FileID file = sources_.getFileID(place);
    bool isMain = file == sources_.getMainFileID();
    if (reason != EnterFile || inclusions_.count(file) || (!isMain && !sources_.getFileEntryForID(file)))
      return;
    SourceLocation directive = sources_.getIncludeLoc(file);
    bool isForced = !isMain && !inclusions_.count(sources_.getFileID(sources_.getExpansionLoc(directive)));
    if (isForced && isDriverText(directive, sources_)) return;

    auto inclusion = std::make_unique<Inclusion>(
        Inclusion{sources_.getBufferName(place).str(), sources_.getBufferData(file).str()});
    inclusions_[file] = inclusion.get();
    // The source is entered first, and read last.
    if (isMain || isForced)
      seen_.roots.insert(seen_.roots.end() - !isMain, std::move(inclusion));
    else
      attach(directive, std::move(inclusion));
  }

  void FileSkipped(const FileEntryRef& file, const Token& name, SrcMgr::CharacteristicKind) override {
    attach(name.getLocation(), std::make_unique<Inclusion>(Inclusion{file.getName().str(), "", false}));
  }

  void SourceRangeSkipped(SourceRange range, SourceLocation end) override {
    auto [file, begin] = sources_.getDecomposedLoc(range.getBegin());
    if (Inclusion* inclusion = inclusions_.lookup(file))
      inclusion->skipped.emplace_back(begin, sources_.getFileOffset(end));
  }

 private:
  void attach(SourceLocation directive, std::unique_ptr<Inclusion> child) {
    auto [file, offset] = sources_.getDecomposedExpansionLoc(directive);
    if (Inclusion* parent = inclusions_.lookup(file)) parent->children[offset] = std::move(child);
  }

  const SourceManager& sources_;
  Observations& seen_;
  llvm::DenseMap<FileID, Inclusion*> inclusions_;
};

/// Notes the identifiers that the user's source holds or pastes, and the macros that it tests.
class MacroWatcher : public PPCallbacks {
 public:
  MacroWatcher(Preprocessor& preprocessor, Observations& seen)
      : preprocessor_(preprocessor), sources_(preprocessor.getSourceManager()), seen_(seen) {
    preprocessor.setPreprocessToken(true);
    preprocessor.setTokenWatcher([this](const Token& token) { onToken(token); });
  }

  void FileChanged(SourceLocation place, FileChangeReason, SrcMgr::CharacteristicKind, FileID) override {
    // The predefined text has the command line's defines, which count only where the source uses them.
    inUsersFile_ =
        !isDriverText(place, sources_) && sources_.getFileID(place) != preprocessor_.getPredefinesFileID();
  }

  void MacroExpands(const Token& name, const MacroDefinition& macro, SourceRange, const MacroArgs*) override {
    if (!inUsersFile_) return;
    addIdentifier(*name.getIdentifierInfo());
    StringRef spelling = name.getIdentifierInfo()->getName();
    if (spelling == "__OPENCL_VERSION__" && !isUserDefined(macro.getMacroInfo()) && !onlyGuardsPragmas(name))
      seen_.usesVersion = true;
    expanded_.insert(name.getIdentifierInfo());
    if (preprocessor_.isParsingIfOrElifDirective() || bundle::isDeviceMacro(spelling) ||
        (spelling.front() == '_' && !isDriverText(sources_.getSpellingLoc(name.getLocation()), sources_)))
      addTest(name, macro.getMacroInfo());
  }

  void Defined(const Token& name, const MacroDefinition& macro, SourceRange) override {
    addTest(name, macro.getMacroInfo());
  }
  void Ifdef(SourceLocation, const Token& name, const MacroDefinition& macro) override {
    addTest(name, macro.getMacroInfo());
  }
  void Ifndef(SourceLocation, const Token& name, const MacroDefinition& macro) override {
    addTest(name, macro.getMacroInfo());
  }
  void Elifdef(SourceLocation, const Token& name, const MacroDefinition& macro) override {
    addTest(name, macro.getMacroInfo());
  }
  void Elifndef(SourceLocation, const Token& name, const MacroDefinition& macro) override {
    addTest(name, macro.getMacroInfo());
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;

  void MacroUndefined(const Token& name, const MacroDefinition&, const MacroDirective*) override {
    if (!isDriverText(name.getLocation(), sources_)) undefinedByUser_.insert(name.getIdentifierInfo());
  }

  /// An include guard is tested before it is defined, and is no driver's macro.
  void EndOfMainFile() override {
    for (auto test = seen_.tests.begin(); test != seen_.tests.end();) {
      const IdentifierInfo* name = preprocessor_.getIdentifierInfo(test->first);
      const MacroInfo* macro = preprocessor_.getMacroInfo(name);
      bool isGuard = isUserDefined(macro) && macro->isUsedForHeaderGuard() && !expanded_.contains(name);
      test = isGuard && !bundle::isDeviceMacro(test->first) ? seen_.tests.erase(test) : std::next(test);
    }
  }

 private:
  bool isUserDefined(const MacroInfo* macro) const {
    return macro && macro->getDefinitionLoc().isValid() && !isDriverText(macro->getDefinitionLoc(), sources_);
  }

  bool onlyGuardsPragmas(const Token& name) {
    std::pair<FileID, unsigned> place = sources_.getDecomposedExpansionLoc(name.getLocation());
    auto [guards, isNew] = pragmaGuards_.try_emplace(place.first);
    if (StringRef text = sources_.getBufferData(place.first); isNew && text.contains("EXTENSION"))
      guards->second = findPragmaGuards(text.str());
    return llvm::any_of(guards->second, [&](auto guard) {
      return guard.first <= place.second && place.second < guard.second;
    });
  }

  void onToken(const Token& token) {
    if (!inUsersFile_ || token.isAnnotation() || token.is(tok::raw_identifier)) return;
    if (token.is(tok::numeric_constant) && !seen_.hasDoubleLiteral) {
      llvm::SmallString<32> buffer;
      StringRef number = preprocessor_.getSpelling(token, buffer);
      bool isHex = number.take_front(2).equals_insensitive("0x");
      seen_.hasDoubleLiteral =
          number.find_first_of(isHex ? "pP" : ".eE") != StringRef::npos && !llvm::isAlpha(number.back());
    }
    if (token.isLiteral() || !token.getIdentifierInfo()) return;
    const IdentifierInfo& identifier = *token.getIdentifierInfo();
    addIdentifier(identifier);
    if (preprocessor_.isParsingIfOrElifDirective() && !identifier.hasMacroDefinition())
      addTest(token, nullptr);
  }

  void addIdentifier(const IdentifierInfo& identifier) {
    if (identifiers_.insert(&identifier).second)
      seen_.identifiers.push_back(bundle::identifierHash(identifier.getName()));
  }

  void addTest(const Token& name, const MacroInfo* macro) {
    if (!inUsersFile_ || isUserDefined(macro) || undefinedByUser_.count(name.getIdentifierInfo())) return;
    if (onlyGuardsPragmas(name)) return;
    auto [test, isNew] = seen_.tests.try_emplace(name.getIdentifierInfo()->getName().str());
    if (isNew) test->second = {macro != nullptr, toLocation(name.getLocation(), sources_)};
  }

  Preprocessor& preprocessor_;
  const SourceManager& sources_;
  Observations& seen_;
  bool inUsersFile_ = false;
  llvm::DenseSet<const IdentifierInfo*> identifiers_;
  llvm::DenseSet<const IdentifierInfo*> expanded_;
  llvm::DenseSet<const IdentifierInfo*> undefinedByUser_;
  llvm::DenseMap<FileID, std::vector<std::pair<size_t, size_t>>> pragmaGuards_;
};

}  // namespace

void observe(Preprocessor& preprocessor, Detail detail, Observations& seen) {
  preprocessor.addPPCallbacks(std::make_unique<FileWatcher>(preprocessor, seen));
  if (detail == Detail::Dependencies) return;
  preprocessor.addPPCallbacks(std::make_unique<InclusionWatcher>(preprocessor, seen));
  preprocessor.addPPCallbacks(std::make_unique<MacroWatcher>(preprocessor, seen));
}

}  // namespace oclc::frontend
