#include "analysis/reflection.hpp"

#include <llvm/IR/Constants.h>

#include "analysis/address_spaces.hpp"
#include "analysis/program.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"

namespace oclc::analysis {
namespace {

using namespace llvm;
using bundle::Access;
using bundle::AddressSpace;
using bundle::ArgumentKind;

constexpr const char* baseTypesKind = "oclc.base_types";
constexpr const char* sizesKind = "oclc.sizes";

StringRef textAt(const Function& kernel, StringRef kind, unsigned index) {
  const MDNode* node = kernel.getMetadata(kind);
  return node && index < node->getNumOperands() ? cast<MDString>(node->getOperand(index))->getString() : "";
}

uint32_t numberAt(const Function& kernel, StringRef kind, unsigned index) {
  const MDNode* node = kernel.getMetadata(kind);
  return node && index < node->getNumOperands()
             ? mdconst::extract<ConstantInt>(node->getOperand(index))->getZExtValue()
             : 0;
}

ArgumentKind kindOf(StringRef type, StringRef qualifiers) {
  static constexpr StringLiteral scalars[] = {"char", "uchar", "short", "ushort", "int",    "uint",
                                              "long", "ulong", "half",  "float",  "double", "bool"};
  if (qualifiers.contains("pipe")) return ArgumentKind::Pipe;
  if (bundle::endsWith(type, "*")) return ArgumentKind::Pointer;
  if (bundle::startsWith(type, "image") && bundle::endsWith(type, "_t")) return ArgumentKind::Image;
  if (type == "sampler_t") return ArgumentKind::Sampler;
  if (type == "queue_t") return ArgumentKind::Queue;
  if (is_contained(scalars, type)) return ArgumentKind::Scalar;
  return is_contained(scalars, type.rtrim("0123456789")) ? ArgumentKind::Vector : ArgumentKind::Struct;
}

/// For a module that was read from SPIR-V, whose arguments are as the source had them.
uint32_t sizeInModule(const Argument& argument) {
  Type* type = argument.hasByValAttr() ? argument.getParamByValType() : argument.getType();
  if (type->isPointerTy() || !type->isSized()) return 0;
  return argument.getParent()->getParent()->getDataLayout().getTypeAllocSize(type);
}

bundle::Argument reflectArgument(const Function& kernel, unsigned index) {
  bool fromSource = kernel.getMetadata(sizesKind) != nullptr;
  StringRef qualifiers = textAt(kernel, "kernel_arg_type_qual", index);
  StringRef access = textAt(kernel, "kernel_arg_access_qual", index);

  bundle::Argument argument{textAt(kernel, "kernel_arg_name", index).str(),
                            textAt(kernel, "kernel_arg_type", index).str(),
                            textAt(kernel, fromSource ? baseTypesKind : "kernel_arg_base_type", index).str()};
  argument.qualifiers = qualifiers;
  argument.kind = kindOf(argument.baseType, qualifiers);
  argument.size = fromSource ? numberAt(kernel, sizesKind, index) : sizeInModule(*kernel.getArg(index));
  // The metadata numbers address spaces as AddressSpace does, for every target.
  if (uint32_t space = numberAt(kernel, "kernel_arg_addr_space", index); space <= localSpace)
    argument.addressSpace = AddressSpace(space);
  if (argument.kind == ArgumentKind::Pointer)
    argument.access = qualifiers.contains("const") || argument.addressSpace == AddressSpace::Constant
                          ? Access::ReadOnly
                          : Access::ReadWrite;
  else if (access != "none" && !access.empty())
    argument.access = access == "read_only"    ? Access::ReadOnly
                      : access == "write_only" ? Access::WriteOnly
                                               : Access::ReadWrite;
  return argument;
}

void addMemoryUse(Function& function, bundle::Kernel& kernel) {
  const DataLayout& layout = function.getParent()->getDataLayout();
  for (GlobalObject* symbol : reachableFrom(&function)) {
    auto* variable = dyn_cast<GlobalVariable>(symbol);
    if (!variable || variable->isDeclaration()) continue;
    uint64_t size = layout.getTypeAllocSize(variable->getValueType());
    if (variable->getAddressSpace() == localSpace)
      kernel.localMemory = alignTo(kernel.localMemory, variable->getAlign().valueOrOne()) + size;
    else if (variable->isConstant() && !variable->hasPrivateLinkage())
      kernel.constantMemory += size;
  }
}

}  // namespace

void setArgumentTypes(Function& kernel, const std::vector<ArgumentType>& types) {
  LLVMContext& context = kernel.getContext();
  SmallVector<Metadata*> names;
  SmallVector<Metadata*> sizes;
  for (const ArgumentType& type : types) {
    names.push_back(MDString::get(context, type.baseType));
    sizes.push_back(ConstantAsMetadata::get(ConstantInt::get(Type::getInt32Ty(context), type.size)));
  }
  kernel.setMetadata(baseTypesKind, MDNode::get(context, names));
  kernel.setMetadata(sizesKind, MDNode::get(context, sizes));
}

bundle::Reflection reflect(Module& module) {
  bundle::Reflection reflection;
  for (Function& function : module) {
    // Clang makes a kernel, which no host can name, of each block that is enqueued.
    if (!isKernel(function) || !isUserDefined(function)) continue;
    bundle::Kernel& kernel = reflection.kernels.emplace_back();
    kernel.name = function.getName();
    const MDNode* spaces = function.getMetadata("kernel_arg_addr_space");
    for (unsigned i = 0; spaces && i < spaces->getNumOperands(); ++i)
      kernel.arguments.push_back(reflectArgument(function, i));
    for (unsigned i = 0; i < 3; ++i)
      kernel.requiredWorkGroupSize[i] = numberAt(function, "reqd_work_group_size", i);
    addMemoryUse(function, kernel);
  }
  for (FeatureUse& use : featureUses(module)) reflection.extensions.push_back(std::move(use.macro));
  return reflection;
}

}  // namespace oclc::analysis
