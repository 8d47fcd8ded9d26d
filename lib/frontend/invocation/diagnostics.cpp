#include <clang/Basic/DiagnosticOptions.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Frontend/DiagnosticRenderer.h>
#include <clang/Lex/Lexer.h>

#include "frontend/invocation/clang.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;
using Level = DiagnosticsEngine::Level;

Severity severityOf(Level level) {
  if (level >= DiagnosticsEngine::Error) return Severity::Error;
  return level == DiagnosticsEngine::Warning ? Severity::Warning : Severity::Note;
}

/// Takes down what Clang would print for one diagnostic: itself, then a note for each macro expansion.
class Recorder : public DiagnosticRenderer {
 public:
#if LLVM_VERSION_MAJOR >= 21
  Recorder(const LangOptions& language, DiagnosticOptions& options) : DiagnosticRenderer(language, options) {}
#else
  Recorder(const LangOptions& language, DiagnosticOptions& options)
      : DiagnosticRenderer(language, &options) {}
#endif

  std::vector<oclc::Diagnostic> parts;

 private:
  void emitDiagnosticMessage(FullSourceLoc, PresumedLoc place, Level level, StringRef message,
                             ArrayRef<CharSourceRange>, DiagOrStoredDiag) override {
    oclc::Diagnostic& part = parts.emplace_back();
    part.severity = severityOf(level);
    if (place.isValid()) part.location = {place.getFilename(), place.getLine(), place.getColumn()};
    part.message = message;
    part.includeStack = std::exchange(includers_, {});
  }

  void emitCodeContext(FullSourceLoc place, Level, SmallVectorImpl<CharSourceRange>& ranges,
                       ArrayRef<FixItHint> hints) override {
    const SourceManager& sources = place.getManager();
    oclc::Diagnostic& part = parts.back();
    auto [file, offset] = place.getDecomposedLoc();
    size_t start = offset + 1 - sources.getColumnNumber(file, offset);
    StringRef line = sources.getBufferData(file).substr(start, longestSourceLine + 1).take_until([](char c) {
      return c == '\n' || c == '\r';
    });
    if (line.size() <= longestSourceLine) part.sourceLine = line;

    for (const CharSourceRange& range : ranges) {
      auto [beginFile, begin] = sources.getDecomposedLoc(range.getBegin());
      auto [endFile, end] = sources.getDecomposedLoc(endOf(range, sources));
      if (beginFile != file || endFile != file || end <= start || begin >= start + line.size()) continue;
      part.ranges.push_back({unsigned(std::max<size_t>(begin, start) - start + 1),
                             unsigned(std::min<size_t>(end - start, line.size()) + 1)});
    }
    for (const FixItHint& hint : hints)
      if (hint.RemoveRange.getBegin().isFileID() && hint.RemoveRange.getEnd().isFileID())
        part.fixIts.push_back({toLocation(hint.RemoveRange.getBegin(), sources),
                               toLocation(endOf(hint.RemoveRange, sources), sources), hint.CodeToInsert});
  }

  void emitIncludeLocation(FullSourceLoc, PresumedLoc place) override {
    if (place.isValid()) includers_.push_back({place.getFilename(), place.getLine()});
  }
  void emitDiagnosticLoc(FullSourceLoc, PresumedLoc, Level, ArrayRef<CharSourceRange>) override {}
  void emitImportLocation(FullSourceLoc, PresumedLoc, StringRef) override {}
  void emitBuildingModuleLocation(FullSourceLoc, PresumedLoc, StringRef) override {}

  SourceLocation endOf(const CharSourceRange& range, const SourceManager& sources) const {
    return range.getEnd().getLocWithOffset(
        range.isTokenRange() ? Lexer::MeasureTokenLength(range.getEnd(), sources, LangOpts) : 0);
  }

  std::vector<Location> includers_;
};

class Consumer : public DiagnosticConsumer {
 public:
  explicit Consumer(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  void BeginSourceFile(const LangOptions& language, const Preprocessor*) override { language_ = &language; }

  void HandleDiagnostic(Level level, const clang::Diagnostic& info) override {
    DiagnosticConsumer::HandleDiagnostic(level, info);
    llvm::SmallString<128> message;
    info.FormatDiagnostic(message);
    std::vector<oclc::Diagnostic> parts{{severityOf(level), {}, message.str().str()}};
    if (info.getLocation().isValid() && language_) {
      Recorder recorder(*language_, info.getDiags()->getDiagnosticOptions());
      recorder.emitDiagnostic(FullSourceLoc(info.getLocation(), info.getSourceManager()), level, message,
                              info.getRanges(), info.getFixItHints());
      parts = std::move(recorder.parts);
    }

    auto part = parts.begin();
    if (level != DiagnosticsEngine::Note || diagnostics_.all().empty()) {
      const auto& ids = info.getDiags()->getDiagnosticIDs();
      std::string option = ids->getWarningOptionForDiag(info.getID()).str();
      bool promoted = level >= DiagnosticsEngine::Error && !ids->isDefaultMappingAsError(info.getID());
      part->rule =
          option.empty() ? (part->severity == Severity::Error ? "compile-error" : "compile-warning") : option;
      if (!option.empty()) part->flag = (promoted ? "-Werror,-W" : "-W") + option;
      diagnostics_.add(std::move(*part++));
    }
    std::move(part, parts.end(), std::back_inserter(diagnostics_.all().back().notes));
  }

 private:
  Diagnostics& diagnostics_;
  const LangOptions* language_ = nullptr;
};

}  // namespace

std::unique_ptr<DiagnosticConsumer> makeDiagnosticConsumer(Diagnostics& diagnostics) {
  return std::make_unique<Consumer>(diagnostics);
}

bool isDriverText(SourceLocation place, const SourceManager& sources) {
  if (!sources.isInSystemHeader(place)) return false;
  FileID file = sources.getFileID(place = sources.getExpansionLoc(place));
  while (sources.getIncludeLoc(file).isValid())
    file = sources.getFileID(place = sources.getExpansionLoc(sources.getIncludeLoc(file)));
  return file != sources.getMainFileID() && sources.isInSystemHeader(place);
}

Location toLocation(SourceLocation place, const SourceManager& sources) {
  PresumedLoc presumed = sources.getPresumedLoc(place);
  return presumed.isValid() ? Location{presumed.getFilename(), presumed.getLine(), presumed.getColumn()}
                            : Location{};
}

}  // namespace oclc::frontend
