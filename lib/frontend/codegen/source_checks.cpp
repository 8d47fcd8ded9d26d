// The checks that need the source's types and literals, which the IR has lost: there a size_t is a long.

#include <clang/AST/ASTContext.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

#include "bundle/text.hpp"
#include "frontend/invocation/clang.hpp"
#include "job/warnings.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

/// What a type is built of, below its pointers, arrays and vectors. Null for a type that the user did not
/// choose: one that is deduced, or that is as wide as the device's pointers.
const BuiltinType* writtenElement(QualType type) {
  static constexpr llvm::StringLiteral pointerSized[] = {"size_t", "ptrdiff_t", "intptr_t", "uintptr_t"};
  while (!type.isNull() &&
         !isa<BuiltinType, AutoType, DecltypeType, TypeOfExprType, SubstTemplateTypeParmType>(type)) {
    const auto* alias = dyn_cast<TypedefType>(type);
    if (alias && llvm::is_contained(pointerSized, alias->getDecl()->getName())) return nullptr;
    QualType plainer = type->getLocallyUnqualifiedSingleStepDesugaredType();
    if (plainer.getTypePtr() != type.getTypePtr())
      type = plainer;
    else if (const auto* array = dyn_cast<ArrayType>(type))
      type = array->getElementType();
    else if (const auto* vector = dyn_cast<VectorType>(type))
      type = vector->getElementType();
    else
      type = type->getPointeeType();
  }
  return type.isNull() ? nullptr : dyn_cast<BuiltinType>(type);
}

bool is(QualType type, BuiltinType::Kind kind) {
  const BuiltinType* element = writtenElement(type.getCanonicalType());
  return element && element->getKind() == kind;
}

bool isLong(const BuiltinType& type) {
  return type.getKind() == BuiltinType::Long || type.getKind() == BuiltinType::ULong;
}
bool isDouble(const BuiltinType& type) { return type.getKind() == BuiltinType::Double; }
bool isImage(const BuiltinType& type) { return type.isImageType() || type.isSamplerT(); }

/// The type that an expression names or is sure to have on every device.
QualType chosenType(const Stmt& statement) {
  if (const auto* cast = dyn_cast<ExplicitCastExpr>(&statement)) return cast->getTypeAsWritten();
  if (isa<IntegerLiteral, CompoundLiteralExpr, AsTypeExpr>(statement))
    return llvm::cast<Expr>(statement).getType();
  const auto* call = dyn_cast<CallExpr>(&statement);
  const FunctionDecl* callee = call ? call->getDirectCallee() : nullptr;
  bool converts = callee && callee->getIdentifier() &&
                  (bundle::startsWith(callee->getName(), "convert_") || callee->getName() == "upsample");
  return converts ? call->getType() : QualType();
}

/// The first place where a declaration uses such a type.
SourceLocation firstUse(const DeclaratorDecl& declaration, bool (*isWanted)(const BuiltinType&)) {
  SourceLocation first;
  auto consider = [&](QualType type, SourceLocation place) {
    const BuiltinType* element = writtenElement(type);
    if (first.isInvalid() && element && isWanted(*element)) first = place;
  };
  const auto* function = dyn_cast<FunctionDecl>(&declaration);
  consider(function ? function->getReturnType() : declaration.getType(), declaration.getLocation());
  if (!function) return first;
  for (const ParmVarDecl* parameter : function->parameters())
    consider(parameter->getType(), parameter->getLocation());
  walk(function->getBody(), [&](const Stmt& statement) {
    if (const auto* declarations = dyn_cast<DeclStmt>(&statement))
      for (const Decl* local : declarations->decls())
        if (const auto* variable = dyn_cast<VarDecl>(local))
          consider(variable->getType(), variable->getLocation());
    if (QualType type = chosenType(statement); !type.isNull()) consider(type, statement.getBeginLoc());
    return first.isInvalid();
  });
  return first;
}

/// An expression of type double, and the operands that it is computed from.
struct DoubleArithmetic {
  llvm::SmallVector<const FloatingLiteral*, 4> literals;
  bool widensFloat = false;
  bool widensInteger = false;
  bool readsDouble = false;

  DoubleArithmetic(const Expr& root, const ASTContext& ast) {
    walk(&root, [&](const Stmt& statement) {
      const auto* part = dyn_cast<Expr>(&statement);
      if (!part || !is(part->getType(), BuiltinType::Double)) return part == &root;
      if (const auto* literal = dyn_cast<FloatingLiteral>(part)) literals.push_back(literal);
      readsDouble |=
          isa<DeclRefExpr, MemberExpr>(part) || (isa<CallExpr>(part) && callsUsers(cast<CallExpr>(*part)));
      const auto* cast = dyn_cast<ImplicitCastExpr>(part);
      const Expr* operand = cast ? cast->getSubExpr() : nullptr;
      if (operand && !is(operand->getType(), BuiltinType::Double) && !operand->isEvaluatable(ast))
        (is(operand->getType(), BuiltinType::Float) ? widensFloat : widensInteger) = true;
      return true;
    });
  }

  static bool callsUsers(const CallExpr& call) {
    return !call.getDirectCallee() || call.getDirectCallee()->hasBody();
  }
};

class Checker {
 public:
  Checker(const ASTContext& ast, const Request& request, Diagnostics& diagnostics)
      : ast_(ast), sources_(ast.getSourceManager()), request_(request), diagnostics_(diagnostics) {}

  void check(const Decl& declaration) {
    if (declaration.isImplicit() || isDriverText(declaration.getLocation(), sources_)) return;
    if (const auto* pattern = dyn_cast<FunctionTemplateDecl>(&declaration))
      for (const FunctionDecl* instance : pattern->specializations()) check(*instance);
    if (const auto* pattern = dyn_cast<ClassTemplateDecl>(&declaration))
      for (const Decl* instance : pattern->specializations()) check(*instance);
    if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(declaration))
      for (const Decl* member : cast<DeclContext>(&declaration)->decls()) check(*member);

    const auto* value = dyn_cast<DeclaratorDecl>(&declaration);
    const auto* function = dyn_cast<FunctionDecl>(&declaration);
    if (!value || (function && !function->doesThisDeclarationHaveABody())) return;
    checkTypes(*value);
    if (function && diagnostics_.enabled(warnings::doubleLiteral)) checkLiterals(*function);
  }

 private:
  /// One error for each declaration is enough to lead to the rest.
  void checkTypes(const DeclaratorDecl& declaration) {
    auto refuse = [&](bool (*isType)(const BuiltinType&), const char* rule, const char* what,
                      const std::string& macro) {
      SourceLocation place = firstUse(declaration, isType);
      if (place.isInvalid()) return;
      oclc::Diagnostic& error = diagnostics_.error(
          rule, locate(place),
          what + (" need " + macro + ", which profile '" + request_.job.profile->name + "' lacks"));
      error.note("guard this code with #ifdef " + macro);
    };
    if (request_.lacksLongs()) refuse(isLong, "profile-int64", "64-bit integers", "cles_khr_int64");
    if (request_.lacksImages()) refuse(isImage, "profile-images", "images", "__IMAGE_SUPPORT__");
  }

  void checkLiterals(const FunctionDecl& function) {
    // Where the function names double, a literal drags in nothing that was not wanted.
    bool isReached = function.isReferenced() || isKernel(function);
    if (!isReached || function.isDependentContext() || firstUse(function, isDouble).isValid()) return;
    walk(function.getBody(), [&](const Stmt& statement) {
      if (const FloatingLiteral* literal = literalToBlame(statement)) warn(*literal);
      return !isa<UnaryExprOrTypeTraitExpr>(statement);
    });
  }

  /// Looks at the places where double arithmetic ends: a conversion, a comparison, a compound assignment.
  const FloatingLiteral* literalToBlame(const Stmt& statement) const {
    const auto* cast = dyn_cast<CastExpr>(&statement);
    const auto* binary = dyn_cast<BinaryOperator>(&statement);
    if (!cast && !(binary && (binary->isComparisonOp() || binary->isCompoundAssignmentOp()))) return nullptr;
    const auto& end = llvm::cast<Expr>(statement);
    const Expr* operand = cast ? cast->getSubExpr() : binary->getRHS();
    if (is(end.getType(), BuiltinType::Double) || !is(operand->getType(), BuiltinType::Double))
      return nullptr;

    DoubleArithmetic arithmetic(end, ast_);
    bool endsInFloat = is(end.getType(), BuiltinType::Float);
    bool drags = arithmetic.widensFloat || (endsInFloat && (arithmetic.widensInteger || binary));
    return drags && !arithmetic.readsDouble && !arithmetic.literals.empty() ? arithmetic.literals.front()
                                                                            : nullptr;
  }

  void warn(const FloatingLiteral& literal) {
    SourceLocation place = literal.getLocation();
    SourceLocation spelling = sources_.getSpellingLoc(place);
    if (!blamed_.insert(sources_.getFileLoc(place)).second) return;
    oclc::Diagnostic& warning =
        *diagnostics_.warn(warnings::doubleLiteral, locate(place),
                           "this literal is a double, so the float arithmetic around it needs fp64");
    if (isDriverText(spelling, sources_)) {
      StringRef macro = Lexer::getImmediateMacroName(place, sources_, ast_.getLangOpts());
      if (bundle::startsWith(macro, "M_")) warning.note(macro.str() + "_F is the float constant");
      return;
    }
    if (sources_.isWrittenInCommandLineFile(spelling) || sources_.isWrittenInScratchSpace(spelling)) return;
    oclc::Diagnostic& fixed = spelling == sources_.getFileLoc(place)
                                  ? warning
                                  : warning.note("it is written here", locate(spelling)).notes.back();
    Location end =
        locate(spelling.getLocWithOffset(Lexer::MeasureTokenLength(spelling, sources_, ast_.getLangOpts())));
    fixed.fixIts.push_back({end, end, "f"});
  }

  Location locate(SourceLocation place) const { return toLocation(sources_.getFileLoc(place), sources_); }

  const ASTContext& ast_;
  const SourceManager& sources_;
  const Request& request_;
  Diagnostics& diagnostics_;
  llvm::DenseSet<SourceLocation> blamed_;
};

}  // namespace

void walk(const Stmt* root, llvm::function_ref<bool(const Stmt&)> visit) {
  llvm::SmallVector<const Stmt*, 64> pending{root};
  while (!pending.empty()) {
    const Stmt* statement = pending.pop_back_val();
    if (!statement || !visit(*statement)) continue;
    size_t first = pending.size();
    pending.append(statement->child_begin(), statement->child_end());
    if (const auto* block = dyn_cast<BlockExpr>(statement)) pending.push_back(block->getBody());
    std::reverse(pending.begin() + first, pending.end());
  }
}

std::vector<oclc::Diagnostic> checkSource(const ASTContext& ast, const Request& request) {
  if (!needsSourceChecks(request)) return {};
  Diagnostics diagnostics(request.job.options.warningOptions);
  Checker checker(ast, request, diagnostics);
  for (const Decl* declaration : ast.getTranslationUnitDecl()->decls()) checker.check(*declaration);
  return std::move(diagnostics.all());
}

}  // namespace oclc::frontend
