#pragma once

#include <llvm/IR/IRBuilder.h>
#include <llvm/Support/Regex.h>

// What the passes share about SPIR-V's types and OpenCL's built-in functions.
namespace oclc::targets::spirv {

using Builder = llvm::IRBuilder<>;

/// Whether any type in the module, or any part of one, matches.
bool usesType(const llvm::Module& module, bool (*matches)(const llvm::Type*));

/// An integer of other than 1, 8, 16, 32 or 64 bits.
bool isOddInteger(const llvm::Type* type);

/// A vector of other than 2, 3, 4, 8 or 16 lanes, or of odd integers.
bool isOddVector(const llvm::Type* type);

/// The type of the same size in memory that holds a value of an odd type. Null for any other.
llvm::Type* containerOf(llvm::Type* type);

/// Turns a value of an odd type into its container, or back. Once the types are replaced this is no
/// operation.
llvm::Value* repack(Builder& builder, llvm::Value* value, llvm::Type* type);

/// Rewrites each operation on odd vectors lane by lane, so that those are only loaded, stored and passed.
void scalarizeOddVectors(llvm::Function& function);

/// Rewrites each operation on odd integers in 64-bit words, so that those are only loaded, stored and passed.
void expandOddIntegers(llvm::Function& function);

/// One for a type that is no vector.
unsigned laneCount(const llvm::Type* type);

/// "_Z3dot" for "dot". A built-in's symbol is that, and then its parameters.
std::string mangledName(llvm::StringRef name);
llvm::StringRef mangledParameters(const llvm::Function& builtIn);

/// Erases the call.
void replaceCall(llvm::CallInst& call, llvm::Value* replacement);

/// Replaces each call of a built-in whose mangled name matches, unless `replacement` gives null. Its last
/// argument has the pattern's groups.
void replaceMatchingCalls(
    llvm::Module& module, const llvm::Regex& pattern,
    llvm::function_ref<llvm::Value*(Builder&, llvm::CallInst&, llvm::ArrayRef<llvm::StringRef>)> replacement);

/// Calls a function by its mangled name, and declares it if need be.
llvm::Value* callFunction(Builder& builder, llvm::StringRef symbol, llvm::Type* result,
                          llvm::ArrayRef<llvm::Value*> arguments);

/// Calls an OpenCL function whose result has the type of its first argument. `isSigned` is about the
/// arguments of that type. An integer of another type is signed.
llvm::Value* callBuiltIn(Builder& builder, llvm::StringRef name, llvm::ArrayRef<llvm::Value*> arguments,
                         bool isSigned = false);

}  // namespace oclc::targets::spirv
