#include "frontend/invocation/clang.hpp"

#include <clang/AST/ASTConsumer.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/ADT/Hashing.h>
#include <llvm/IR/Module.h>

#include <functional>

namespace oclc::frontend {
namespace {

using namespace clang;

struct Parsing : ASTFrontendAction {
  std::function<std::unique_ptr<ASTConsumer>(CompilerInstance&)> makeConsumer;
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance& compiler, StringRef) override {
    return makeConsumer(compiler);
  }
};

struct Preprocessing : PreprocessorFrontendAction {
  std::function<void(Preprocessor&)> work;
  void ExecuteAction() override { work(getCompilerInstance().getPreprocessor()); }
};

/// Clang asks this about each name when it first meets it, also in a define or pasted together.
struct IntelNameWatcher : IdentifierInfoLookup {
  explicit IntelNameWatcher(bool& isSeen) : isSeen(isSeen) {}
  IdentifierInfo* get(StringRef name) override {
    // Clang names the types for motion estimation by itself, and its own header has their functions.
    isSeen |= name.consume_front("intel_") && !name.consume_front("sub_group_avc_");
    return nullptr;
  }
  bool& isSeen;
};

void createDiagnostics(CompilerInstance& compiler, DiagnosticConsumer& consumer,
                       [[maybe_unused]] const Request& request) {
#if LLVM_VERSION_MAJOR >= 20
  compiler.createDiagnostics(request.files, &consumer, /*ShouldOwnClient=*/false);
#else
  compiler.createDiagnostics(&consumer, /*ShouldOwnClient=*/false);
#endif
}

// CompilerInstance::ExecuteAction is avoided: it would move deep recursion from our large stack to small
// ones.
void run(const Request& request, FrontendAction& action, Detail detail, Observations& seen,
         Diagnostics& diagnostics) {
  std::unique_ptr<DiagnosticConsumer> consumer = makeDiagnosticConsumer(diagnostics);
  CompilerInstance compiler;
  std::vector<std::string> arguments = clangArguments(request);
  std::vector<const char*> pointers;
  pointers.reserve(arguments.size());
  for (const std::string& argument : arguments) pointers.push_back(argument.c_str());
  createDiagnostics(compiler, *consumer, request);
  if (!CompilerInvocation::CreateFromArgs(compiler.getInvocation(), pointers, compiler.getDiagnostics()))
    return;
  // Again, now that the warning options are known.
  createDiagnostics(compiler, *consumer, request);
  // At -O0 Clang would mark every function noinline, which drivers obey.
  compiler.getCodeGenOpts().setInlining(CodeGenOptions::NormalInlining);
  compiler.createFileManager(&request.files);
  if (!compiler.createTarget()) return;

  std::string name = displayName(request.input);
  InputKind kind = compiler.getFrontendOpts().DashX;
  if (const auto& contents = request.input.contents)
    compiler.getPreprocessorOpts().addRemappedFile(
        name, llvm::MemoryBuffer::getMemBuffer(*contents, name).release());
  if (!action.BeginSourceFile(compiler, FrontendInputFile(name, kind))) return;
  // The target has taken them from OpenCL C 3.0 again, unless it can enqueue kernels.
  if (llvm::is_contained(arguments, "-fblocks")) compiler.getLangOpts().Blocks = true;
  Preprocessor& preprocessor = compiler.getPreprocessor();
  preprocessor.setPredefines(preprocessor.getPredefines() + prelude(request));
  observe(preprocessor, detail, seen);
  if (llvm::Error error = action.Execute())
    diagnostics.error("clang", {name}, llvm::toString(std::move(error)));
  action.EndSourceFile();
}

void preprocessQuietly(const Request& request, std::function<void(Preprocessor&)> work) {
  Preprocessing action;
  action.work = std::move(work);
  Observations unused;
  Diagnostics quiet;
  run(request, action, Detail::Dependencies, unused, quiet);
}

/// Hands over each token but those of Clang's own header.
void forEachToken(const Request& request, const std::function<void(StringRef)>& handle) {
  struct Branches : PPCallbacks {
    explicit Branches(const std::function<void(StringRef)>& handle) : handle(handle) {}
    void If(SourceLocation, SourceRange, ConditionValueKind value) override {
      handle(value == CVK_True ? "" : " ");
    }
    void Elif(SourceLocation, SourceRange, ConditionValueKind value, SourceLocation) override {
      handle(value == CVK_True ? "" : " ");
    }
    const std::function<void(StringRef)>& handle;
  };
  preprocessQuietly(request, [&](Preprocessor& preprocessor) {
    preprocessor.addPPCallbacks(std::make_unique<Branches>(handle));
    preprocessor.EnterMainSourceFile();
    const SourceManager& sources = preprocessor.getSourceManager();
    llvm::SmallString<64> buffer;
    Token token;
    for (preprocessor.Lex(token); token.isNot(tok::eof); preprocessor.Lex(token))
      if (!token.isAnnotation() && !isDriverText(token.getLocation(), sources))
        handle(preprocessor.getSpelling(token, buffer));
  });
}

}  // namespace

Generated generateCode(const Request& request, llvm::LLVMContext& context, Detail detail, Observations& seen,
                       Diagnostics& diagnostics) {
  Generated generated;
  llvm::StringSet<> skipped;
  if (request.bodies == Bodies::ReachedByKernels)
    preprocessQuietly(request,
                      [&](Preprocessor& preprocessor) { skipped = guessUnusedFunctions(preprocessor); });
  IntelNameWatcher watcher(generated.needsIntelFunctions);
  Parsing action;
  action.makeConsumer = [&](CompilerInstance& compiler) {
    if (request.omitsIntelFunctions())
      compiler.getPreprocessor().getIdentifierTable().setExternalIdentifierLookup(&watcher);
    compiler.getFrontendOpts().SkipFunctionBodies = !skipped.empty();
    return makeCodeGenerator(compiler, request, skipped, context, generated);
  };
  run(request, action, detail, seen, diagnostics);
  // Names only cost Clang time, but the translator and the readers of bitcode need to give them.
  context.setDiscardValueNames(false);
  return generated;
}

std::string printPreprocessed(const Request& request, Observations& seen, Diagnostics& diagnostics) {
  std::string text;
  Preprocessing action;
  action.work = [&](Preprocessor& preprocessor) {
    PreprocessorOutputOptions options;
    options.ShowCPP = true;
    llvm::raw_string_ostream stream(text);
    DoPrintPreprocessedInput(preprocessor, &stream, options);
  };
  run(request, action, Detail::Dependencies, seen, diagnostics);
  // The built-in types and pragmas come first. They are a driver's to declare, so they are left out.
  size_t start = text.find('\n', text.rfind("\"" + clangHeaders() + "/opencl-c"));
  start = text.find("\n# 1 \"<command line>\"", start);
  return start == std::string::npos ? text : text.substr(start + 1);
}

void followIncludes(const Request& request, Observations& seen, Diagnostics& diagnostics) {
  struct FatalOnly : ForwardingDiagnosticConsumer {
    using ForwardingDiagnosticConsumer::ForwardingDiagnosticConsumer;
    void HandleDiagnostic(DiagnosticsEngine::Level level, const clang::Diagnostic& info) override {
      if (level == DiagnosticsEngine::Fatal) ForwardingDiagnosticConsumer::HandleDiagnostic(level, info);
    }
  };
  Preprocessing action;
  action.work = [&](Preprocessor& preprocessor) {
    DiagnosticsEngine& engine = preprocessor.getDiagnostics();
    engine.setErrorLimit(0);
    engine.setClient(new FatalOnly(*engine.getClient()));
    preprocessor.IgnorePragmas();
    preprocessor.EnterMainSourceFile();
    Token token;
    do preprocessor.Lex(token);
    while (token.isNot(tok::eof));
  };
  run(request, action, Detail::Everything, seen, diagnostics);
}

uint64_t fingerprint(const Request& request) {
  llvm::hash_code hash(0);
  forEachToken(request, [&](StringRef spelling) { hash = llvm::hash_combine(hash, spelling); });
  return hash;
}

std::string expansion(const Request& request) {
  std::string text;
  forEachToken(request, [&](StringRef spelling) { text += spelling == " " ? "" : spelling; });
  return text;
}

}  // namespace oclc::frontend
