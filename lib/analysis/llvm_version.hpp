#pragma once

#include <llvm/Config/llvm-config.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/CodeGen.h>
#if LLVM_VERSION_MAJOR >= 17
#include <llvm/TargetParser/TargetParser.h>
#include <llvm/TargetParser/Triple.h>
#else
#include <llvm/ADT/Triple.h>
#include <llvm/Support/TargetParser.h>
#endif

#include <string>

// What differs between the versions of LLVM that oclc builds with.
namespace oclc::analysis {

#if LLVM_VERSION_MAJOR >= 18
using CodeGenLevel = llvm::CodeGenOptLevel;
inline constexpr auto objectFile = llvm::CodeGenFileType::ObjectFile;
inline constexpr auto assemblyFile = llvm::CodeGenFileType::AssemblyFile;
#else
using CodeGenLevel = llvm::CodeGenOpt::Level;
inline constexpr auto objectFile = llvm::CGFT_ObjectFile;
inline constexpr auto assemblyFile = llvm::CGFT_AssemblyFile;
#endif

/// StructurizeCFG, after the passes that give a function the form which it needs.
#if LLVM_VERSION_MAJOR >= 19
inline constexpr auto structuringPasses =
    "lower-switch,mergereturn,fix-irreducible,unify-loop-exits,structurizecfg";
#else
inline constexpr auto structuringPasses =
    "lowerswitch,mergereturn,fix-irreducible,unify-loop-exits,structurizecfg";
#endif

/// A triple as modules and target machines take it.
#if LLVM_VERSION_MAJOR >= 21
inline llvm::Triple tripleArgument(const std::string& triple) { return llvm::Triple(triple); }
#else
inline std::string tripleArgument(const std::string& triple) { return triple; }
#endif

/// The translator of LLVM 15 needs pointers to have types.
inline void suitTranslator([[maybe_unused]] llvm::LLVMContext& context) {
#if LLVM_VERSION_MAJOR < 16
  context.setOpaquePointers(false);
#endif
}

inline void useOpaquePointers([[maybe_unused]] llvm::LLVMContext& context) {
#if LLVM_VERSION_MAJOR < 17
  context.setOpaquePointers(true);
#endif
}

inline bool hasTypedPointers([[maybe_unused]] const llvm::LLVMContext& context) {
#if LLVM_VERSION_MAJOR < 17
  return context.supportsTypedPointers();
#else
  return false;
#endif
}

/// Has variables described by calls to llvm.dbg.declare, as they were before LLVM 19.
inline void useDebugIntrinsics([[maybe_unused]] llvm::Module& module) {
#if LLVM_VERSION_MAJOR >= 19
  module.convertFromNewDbgValues();
#endif
}

inline llvm::Function* declareIntrinsic(llvm::Module& module, llvm::Intrinsic::ID intrinsic) {
#if LLVM_VERSION_MAJOR >= 20
  return llvm::Intrinsic::getOrInsertDeclaration(&module, intrinsic);
#else
  return llvm::Intrinsic::getDeclaration(&module, intrinsic);
#endif
}

/// The name of an opaque type in a SPIR module, such as "opencl.queue_t" or "spirv.Queue". Empty for other
/// types.
inline llvm::StringRef handleName(const llvm::Type* type) {
#if LLVM_VERSION_MAJOR >= 17
  return type->isTargetExtTy() ? type->getTargetExtName() : "";
#else
  const auto* pointee = type->isPointerTy() && type->getNumContainedTypes()
                            ? llvm::dyn_cast<llvm::StructType>(type->getContainedType(0))
                            : nullptr;
  return pointee && pointee->isOpaque() && pointee->getName().startswith("opencl.") ? pointee->getName() : "";
#endif
}

/// A pointer to `pointee`, where pointers have types.
inline llvm::PointerType* pointerTo(llvm::Type* pointee, unsigned addressSpace) {
#if LLVM_VERSION_MAJOR >= 17
  return llvm::PointerType::get(pointee->getContext(), addressSpace);
#else
  return llvm::PointerType::get(pointee, addressSpace);
#endif
}

}  // namespace oclc::analysis
