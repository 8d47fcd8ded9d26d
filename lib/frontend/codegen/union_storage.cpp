#include <clang/AST/ASTContext.h>
#include <clang/CodeGen/CodeGenABITypes.h>

#include "frontend/codegen/codegen.hpp"

namespace oclc::frontend {
namespace {

using namespace clang;

bool mayHavePadding(const FieldDecl* member) {
  QualType type = member->getASTContext().getBaseElementType(member->getType());
  if (const auto* vector = type->getAs<VectorType>()) return !llvm::isPowerOf2_32(vector->getNumElements());
  return member->isBitField() || type->isBitIntType() || !type->isScalarType();
}

}  // namespace

// Clang takes a union's LLVM type from its members, once. They pose as arrays of integers for that moment.
void storeUnionWhole(RecordDecl& record, CodeGen::CodeGenModule& generator) {
  if (!record.isUnion() || record.isInvalidDecl() || record.isDependentType() ||
      llvm::none_of(record.fields(), mayHavePadding))
    return;
  ASTContext& ast = record.getASTContext();
  QualType type = ast.getRecordType(&record);
  TypeInfo layout = ast.getTypeInfo(type);
  unsigned wordBits = std::min(layout.Align, 64U);
  // A bit-field cannot pose, and would win a tie. For a member that is too long Clang falls back on bytes.
  bool hasBitField = llvm::any_of(record.fields(), [](const FieldDecl* each) { return each->isBitField(); });
  QualType words =
      ast.getConstantArrayType(ast.getIntTypeForBitwidth(wordBits, /*Signed=*/false),
                               llvm::APInt(64, layout.Width / wordBits + hasBitField), nullptr, {}, 0);

  std::vector<std::pair<FieldDecl*, QualType>> members;
  for (FieldDecl* member : record.fields())
    if (!member->isBitField()) members.emplace_back(member, member->getType());
  for (auto [member, own] : members) member->setType(words);
  CodeGen::convertTypeForMemory(generator, type);
  for (auto [member, own] : members) member->setType(own);
}

}  // namespace oclc::frontend
