#include <llvm/IR/IRBuilder.h>
#include <llvm/Support/Regex.h>

#include "analysis/llvm_version.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"
#include "targets/spirv/legalize/passes.hpp"
#include "targets/spirv/legalize/types.hpp"

namespace oclc::targets::spirv {
namespace {

using namespace llvm;

constexpr unsigned localAndGlobalFence = 3;
constexpr unsigned imageFence = 4;
constexpr unsigned sequentiallyConsistent = 5;
constexpr unsigned allDevices = 3;

/// Only an image that is both read and written needs a fence, and older devices know no such flag.
unsigned everyFence(const Module& module) {
  auto isReadWrite = [](const analysis::FeatureUse& use) {
    return use.macro == "__opencl_c_read_write_images";
  };
  return localAndGlobalFence | (any_of(analysis::featureUses(module), isReadWrite) ? imageFence : 0);
}

void strengthen(CallInst& call, StringRef name, std::optional<unsigned>& allFences) {
  auto isOpen = [&](unsigned index) { return !isa<ConstantInt>(call.getArgOperand(index)); };
  auto fix = [&](unsigned index, unsigned value) {
    if (isOpen(index))
      call.setArgOperand(index, ConstantInt::get(call.getArgOperand(index)->getType(), value));
  };
  StringRef mangled = call.getCalledFunction()->getName();
  unsigned end = call.arg_size();
  if (mangled.contains("12memory_scope")) fix(--end, allDevices);
  if (mangled.contains("12memory_order")) {
    fix(--end, sequentiallyConsistent);
    if (name.contains("compare_exchange")) fix(--end, sequentiallyConsistent);
  }
  bool takesFlags = bundle::endsWith(name, "barrier") || bundle::endsWith(name, "mem_fence") ||
                    name == "atomic_work_item_fence";
  if (!takesFlags || !isOpen(0)) return;
  if (!allFences) allFences = everyFence(*call.getModule());
  fix(0, *allFences);
}

/// The arguments are the object, a pointer to the expected value, and the desired one.
void exchangeBits(CallInst& call) {
  static const Regex floatTypes("_Atomic[fd]P(U3AS[0-9])?[fd][fd]");
  IRBuilder<> builder(&call);
  Type* bits = builder.getIntNTy(call.getArgOperand(2)->getType()->getScalarSizeInBits());
  SmallVector<Value*> arguments(call.args());
  for (Value*& pointer : MutableArrayRef<Value*>(arguments).take_front(2))
    pointer = builder.CreatePointerCast(
        pointer, analysis::pointerTo(bits, pointer->getType()->getPointerAddressSpace()));
  arguments[2] = builder.CreateBitCast(arguments[2], bits);

  std::string name = floatTypes.sub(bits->isIntegerTy(32) ? "_AtomiciP\\1ii" : "_AtomiclP\\1ll",
                                    call.getCalledFunction()->getName());
  replaceCall(call, callFunction(builder, name, call.getType(), arguments));
}

/// With opaque pointers the translator reads their types from the mangled name. LLVM's demangler numbers
/// substitutions differently from Clang after an atomic type, and gives up on some.
void spellOutSecondOrder(Function& builtIn) {
  static const Regex repeated("12memory_orderS[0-9]*_");
  builtIn.setName(repeated.sub("12memory_order12memory_order", builtIn.getName()));
}

}  // namespace

void lowerSynchronization(Module& module) {
  std::optional<unsigned> allFences;  // Found when first needed, for that walks the whole module.
  for (Function& builtIn : module) {
    if (!builtIn.isDeclaration() || analysis::isUserDefined(builtIn) || builtIn.arg_empty() ||
        !bundle::startsWith(builtIn.getName(), "_Z"))
      continue;
    std::string name = analysis::sourceName(builtIn);
    for (User* user : make_early_inc_range(builtIn.users())) {
      auto& call = *cast<CallInst>(user);
      strengthen(call, name, allFences);
      if (StringRef(name).contains("compare_exchange") &&
          call.getArgOperand(2)->getType()->isFloatingPointTy())
        exchangeBits(call);
    }
  }
  // Only now, since exchangeBits finds functions by their former names.
  for (Function& builtIn : module)
    if (builtIn.isDeclaration() && !analysis::isUserDefined(builtIn) &&
        builtIn.getName().contains("compare_exchange"))
      spellOutSecondOrder(builtIn);
}

}  // namespace oclc::targets::spirv
