#include <clang/AST/Attr.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/CodeGen/ModuleBuilder.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/MultiplexConsumer.h>

#include "analysis/program.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "frontend/codegen/built_in_overloads.hpp"
#include "frontend/invocation/clang.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

#if LLVM_VERSION_MAJOR >= 21
using KernelAttr = DeviceKernelAttr;
#else
using KernelAttr = OpenCLKernelAttr;
#endif

/// Finds the functions and program-scope variables that some declarations lead to.
class Reach {
 public:
  void add(const Decl* root) {
    push(root);
    while (!pending_.empty()) {
      const Stmt* statement = pending_.pop_back_val();
      if (!statement) continue;
      if (const auto* reference = dyn_cast<DeclRefExpr>(statement)) push(reference->getDecl());
      if (const auto* block = dyn_cast<BlockExpr>(statement)) pending_.push_back(block->getBody());
      if (const auto* declarations = dyn_cast<DeclStmt>(statement))
        for (const Decl* declaration : declarations->decls())
          if (const auto* cleanup = declaration->getAttr<CleanupAttr>()) push(cleanup->getFunctionDecl());
      pending_.append(statement->child_begin(), statement->child_end());
    }
  }

  bool contains(const Decl* declaration) const { return reached_.count(declaration->getCanonicalDecl()); }

 private:
  void push(const Decl* declaration) {
    const auto* function = dyn_cast<FunctionDecl>(declaration);
    const auto* variable = dyn_cast<VarDecl>(declaration);
    if (!function && !(variable && variable->hasGlobalStorage())) return;
    if (reached_.insert(declaration->getCanonicalDecl()).second)
      pending_.push_back(function ? function->getBody() : variable->getAnyInitializer());
  }

  llvm::DenseSet<const Decl*> reached_;
  llvm::SmallVector<const Stmt*, 64> pending_;
};

std::string baseTypeName(QualType type, const ASTContext& ast) {
  type = type.getCanonicalType().getUnqualifiedType();
  if (type->isPointerType()) return baseTypeName(type->getPointeeType(), ast) + "*";
  if (const auto* pipe = type->getAs<PipeType>()) return baseTypeName(pipe->getElementType(), ast);
  if (const auto* atomic = type->getAs<AtomicType>()) return baseTypeName(atomic->getValueType(), ast);
  if (const auto* enumeration = type->getAs<EnumType>())
    return baseTypeName(enumeration->getDecl()->getIntegerType(), ast);
  if (const auto* vector = type->getAs<VectorType>())
    return baseTypeName(vector->getElementType(), ast) + std::to_string(vector->getNumElements());
  std::string spelled = type.getAsString(ast.getPrintingPolicy());
  StringRef name = spelled;
  if (type->isImageType()) return name.split(' ').second.str();
  if (name.consume_front("unsigned ")) return "u" + name.str();
  name.consume_front("signed ");
  return name.str();
}

analysis::ArgumentType argumentType(QualType type, const ASTContext& ast) {
  QualType measured = type->isPointerType() ? type->getPointeeType() : type;
  bool hasSize = !measured->isIncompleteType() && !measured->isOpenCLSpecificType();
  return {baseTypeName(type, ast), hasSize ? uint32_t(ast.getTypeSizeInChars(measured).getQuantity()) : 0};
}

/// Clang's code generator, but it holds each definition back until it is known that a kernel needs it.
/// Large applications include thousands of functions and call a few.
class Generator : public MultiplexConsumer {
 public:
  Generator(std::vector<std::unique_ptr<ASTConsumer>> inner, CodeGenerator& clangs,
            CompilerInstance& compiler, const Request& request, const llvm::StringSet<>& skippedFunctions,
            Generated& generated)
      : MultiplexConsumer(std::move(inner)),
        clangs_(clangs),
        compiler_(compiler),
        request_(request),
        skippedFunctions_(skippedFunctions),
        generated_(generated),
        emitsEverything_(request.emission == Emission::Everything) {}

  void InitializeSema(Sema&) override {
    if (request_.builtIns == BuiltIns::OnDemand) builtIns_ = new BuiltInOverloads(compiler_);
  }

  bool shouldSkipFunctionBody(Decl* declaration) override {
    const FunctionDecl& function = *declaration->getAsFunction();
    return !isKernel(function) && skippedFunctions_.contains(function.getName());
  }

  void HandleTagDeclDefinition(TagDecl* tag) override {
    // SPIR passes every aggregate in memory.
    if (auto* record = dyn_cast<RecordDecl>(tag); record && !compiler_.getTarget().getTriple().isSPIR() &&
                                                  !compiler_.getDiagnostics().hasErrorOccurred())
      storeUnionWhole(*record, clangs_.CGM());
    clangs_.HandleTagDeclDefinition(tag);
  }

  bool HandleTopLevelDecl(DeclGroupRef group) override {
    for (Decl* declaration : group) {
      generated_.hidesBuiltIns |= builtIns_ && builtIns_->areHiddenBy(*declaration);
      if (const auto* function = dyn_cast<FunctionDecl>(declaration)) repairForCodeGeneration(*function);
      emitsEverything_ |= declaration->hasAttr<AliasAttr>();
      if (!compiler_.getLangOpts().CPlusPlus && isa<FunctionDecl, VarDecl>(declaration))
        held_.push_back(declaration);
      else
        clangs_.HandleTopLevelDecl(DeclGroupRef(declaration));
    }
    // The source will be read again, with more declarations.
    return !generated_.hidesBuiltIns && !generated_.needsIntelFunctions;
  }

  void HandleTranslationUnit(ASTContext& ast) override {
    if (compiler_.getDiagnostics().hasErrorOccurred() || generated_.needsIntelFunctions) return;
    generated_.findings = checkSource(ast, request_);
    keepNeeded();
    generated_.needsSkippedBody = llvm::any_of(held_, [](const Decl* declaration) {
      return isa<FunctionDecl>(declaration) && cast<FunctionDecl>(declaration)->hasSkippedBody();
    });
    if (generated_.needsSkippedBody) return;
    emitHeld();
    clangs_.HandleTranslationUnit(ast);
    if (!clangs_.GetModule()) return;
    analysis::restoreKernelBodies(*clangs_.GetModule());
    for (llvm::GlobalObject& symbol : clangs_.GetModule()->global_objects()) describe(symbol);
    generated_.module.reset(clangs_.ReleaseModule());
  }

 private:
  /// Whether a driver would have declared it, even if the user does so again.
  bool isDriver(const Decl& declaration) const {
    const Decl& first = *declaration.getCanonicalDecl();
    return first.isImplicit() || first.getLocation().isInvalid() ||
           isDriverText(first.getLocation(), compiler_.getSourceManager());
  }

  void keepNeeded() {
    Reach reach;
    for (const Decl* declaration : held_)
      if (declaration->hasAttr<KernelAttr>() && !emitsEverything_) reach.add(declaration);
    llvm::erase_if(
        held_, [&](const Decl* declaration) { return !emitsEverything_ && !reach.contains(declaration); });
  }

  void emitHeld() {
    for (Decl* declaration : held_)
      if (auto* function = dyn_cast<FunctionDecl>(declaration)) keepInlineBody(*function);
    for (Decl* declaration : held_) clangs_.HandleTopLevelDecl(DeclGroupRef(declaration));
  }

  /// In C99 a plain 'inline' function has its body in another file, but OpenCL programs have no other.
  void keepInlineBody(FunctionDecl& function) {
    if (!function.doesThisDeclarationHaveABody() || !function.isInlined()) return;
    if (!function.hasAttr<KernelAttr>() && !function.isInlineDefinitionExternallyVisible())
      inlineOnly_.insert(function.getCanonicalDecl());
    for (FunctionDecl* declaration : function.redecls()) declaration->setInlineSpecified(false);
  }

  void describe(llvm::GlobalObject& symbol) {
    const auto* declaration = dyn_cast_or_null<NamedDecl>(clangs_.GetDeclForMangledName(symbol.getName()));
    if (!declaration) return;
    // Reserved names, and those given with asm("llvm..."), are for the target's libraries to define.
    bool isReserved = bundle::startsWith(declaration->getNameAsString(), "__") ||
                      bundle::startsWith(symbol.getName(), "llvm.") || symbol.getName() == "printf";
    if (symbol.isDeclaration() && (isReserved || isDriver(*declaration))) return;
    analysis::markUserDefined(symbol, toLocation(declaration->getLocation(), compiler_.getSourceManager()),
                              declaration->getQualifiedNameAsString());
    if (inlineOnly_.count(declaration->getCanonicalDecl()))
      symbol.setLinkage(llvm::GlobalValue::InternalLinkage);

    if (const auto* function = dyn_cast<FunctionDecl>(declaration)) describeVariablesOf(*function, symbol);

    auto* kernel = dyn_cast<llvm::Function>(&symbol);
    if (!kernel || !analysis::isKernel(*kernel)) return;
    std::vector<analysis::ArgumentType> types;
    for (const ParmVarDecl* parameter : cast<FunctionDecl>(declaration)->parameters())
      types.push_back(argumentType(parameter->getType(), compiler_.getASTContext()));
    analysis::setArgumentTypes(*kernel, types);
  }

  /// In C, Clang names a function's local and constant variables FUNCTION.NAME, and keeps no record of them.
  void describeVariablesOf(const FunctionDecl& function, llvm::GlobalObject& symbol) {
    if (!function.getDefinition()) return;
    for (const Decl* member : function.getDefinition()->decls()) {
      const auto* variable = dyn_cast<VarDecl>(member);
      if (!variable ||
          (variable->hasLocalStorage() && variable->getType().getAddressSpace() != LangAS::opencl_local))
        continue;
      auto* global = symbol.getParent()->getNamedGlobal((symbol.getName() + "." + variable->getName()).str());
      if (global && !analysis::isUserDefined(*global))
        analysis::markUserDefined(*global, toLocation(variable->getLocation(), compiler_.getSourceManager()),
                                  variable->getName());
    }
  }

  CodeGenerator& clangs_;
  CompilerInstance& compiler_;
  const Request& request_;
  const llvm::StringSet<>& skippedFunctions_;
  Generated& generated_;
  llvm::IntrusiveRefCntPtr<BuiltInOverloads> builtIns_;
  bool emitsEverything_;
  std::vector<Decl*> held_;
  llvm::DenseSet<const Decl*> inlineOnly_;
};

}  // namespace

bool isKernel(const Decl& declaration) { return declaration.hasAttr<KernelAttr>(); }

std::unique_ptr<ASTConsumer> makeCodeGenerator(CompilerInstance& compiler, const Request& request,
                                               const llvm::StringSet<>& skippedFunctions,
                                               llvm::LLVMContext& context, Generated& generated) {
  acceptUnrollZero(compiler.getPreprocessor());
  CodeGenerator* clangs = CreateLLVMCodeGen(
      compiler.getDiagnostics(), displayName(request.input), &request.files, compiler.getHeaderSearchOpts(),
      compiler.getPreprocessorOpts(), compiler.getCodeGenOpts(), context);
  std::vector<std::unique_ptr<ASTConsumer>> inner;
  inner.emplace_back(clangs);
  return std::make_unique<Generator>(std::move(inner), *clangs, compiler, request, skippedFunctions,
                                     generated);
}

}  // namespace oclc::frontend
