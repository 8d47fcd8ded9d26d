#include "analysis/unit.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Instructions.h>

#include <tuple>

namespace oclc::analysis {
namespace {

constexpr const char* declarationKind = "oclc.declaration";
enum DeclarationField { File, Line, Column, Name };

llvm::StringRef text(const llvm::MDNode& node, DeclarationField field) {
  return llvm::cast<llvm::MDString>(node.getOperand(field))->getString();
}

unsigned number(const llvm::MDNode& node, DeclarationField field) {
  return llvm::mdconst::extract<llvm::ConstantInt>(node.getOperand(field))->getZExtValue();
}

}  // namespace

void markUserDefined(llvm::GlobalObject& symbol, const Location& location, llvm::StringRef name) {
  llvm::LLVMContext& context = symbol.getContext();
  auto numberNode = [&](unsigned value) {
    return llvm::ConstantAsMetadata::get(llvm::ConstantInt::get(llvm::Type::getInt32Ty(context), value));
  };
  symbol.setMetadata(
      declarationKind,
      llvm::MDNode::get(context, {llvm::MDString::get(context, location.file), numberNode(location.line),
                                  numberNode(location.column), llvm::MDString::get(context, name)}));
}

bool isUserDefined(const llvm::GlobalObject& symbol) {
  return symbol.getMetadata(declarationKind) != nullptr;
}

Location locationOf(const llvm::GlobalObject& symbol) {
  if (const llvm::MDNode* node = symbol.getMetadata(declarationKind))
    return {text(*node, File).str(), number(*node, Line), number(*node, Column)};
  const llvm::Instruction* use = firstUse(symbol);
  return use ? locationOf(*use) : Location{symbol.getParent()->getSourceFileName()};
}

Location locationOf(const llvm::Instruction& instruction) {
  // What a pass adds, and Clang's prologues, have no line: the next one that has is the nearest.
  for (const llvm::Instruction* next = &instruction; next; next = next->getNextNode())
    if (const llvm::DILocation* place = next->getDebugLoc(); place && place->getLine())
      return {place->getFilename().str(), place->getLine(), place->getColumn()};
  const llvm::Function& function = *instruction.getFunction();
  if (!isUserDefined(function)) return {function.getParent()->getSourceFileName()};
  Location declared = locationOf(function);
  return function.getSubprogram() ? declared : Location{declared.file};
}

const llvm::Instruction* firstUse(const llvm::Value& symbol) {
  auto order = [](const llvm::Instruction* use) {
    const llvm::DebugLoc& place = use->getDebugLoc();
    return place ? std::tuple(place.getLine(), place.getCol()) : std::tuple(~0U, ~0U);
  };
  const llvm::Instruction* first = nullptr;
  for (const llvm::User* user : symbol.users()) {
    const auto* use = llvm::dyn_cast<llvm::Instruction>(user);
    if (!use && !llvm::isa<llvm::GlobalValue>(user)) use = firstUse(*user);
    if (use && (!first || order(use) <= order(first))) first = use;
  }
  return first;
}

std::string sourceName(const llvm::GlobalValue& symbol) {
  if (const auto* object = llvm::dyn_cast<llvm::GlobalObject>(&symbol); object && isUserDefined(*object))
    return text(*object->getMetadata(declarationKind), Name).str();
  // LLVM's demangler rejects some of OpenCL's parameter types, and the name comes before them.
  llvm::StringRef name = symbol.getName();
  size_t length = 0;
  if (name.consume_front("_Z") && !name.consumeInteger(10, length)) return name.take_front(length).str();
  return symbol.getName().str();
}

bool isKernel(const llvm::Function& function) {
  llvm::CallingConv::ID convention = function.getCallingConv();
  return !function.isDeclaration() &&
         (convention == llvm::CallingConv::SPIR_KERNEL || convention == llvm::CallingConv::AMDGPU_KERNEL ||
          convention == llvm::CallingConv::PTX_Kernel || function.getMetadata("kernel_arg_addr_space"));
}

}  // namespace oclc::analysis
