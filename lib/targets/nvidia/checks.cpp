#include "targets/nvidia/checks.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>

#include <set>

#include "analysis/unit.hpp"
#include "bundle/supplied.hpp"
#include "targets/nvidia/additions.hpp"
#include "targets/nvidia/address_spaces.hpp"

namespace oclc::targets::nvidia {
namespace {

// These are the same on every architecture.
constexpr uint64_t localMemorySize = 48 * 1024;
constexpr uint64_t constantMemorySize = 64 * 1024;
constexpr uint64_t workGroupSize = 1024;
constexpr uint64_t workGroupDepth = 64;

bool isPtxName(llvm::StringRef name) {
  return name != "_" && name != "$" && name != "WARP_SZ" &&
         llvm::all_of(name, [](char c) { return llvm::isAlnum(c) || c == '_' || c == '$'; });
}

/// The name of an operation that other back ends leave to a C library, or nothing.
std::string missingOperation(const llvm::Instruction& instruction) {
  if (const auto* call = llvm::dyn_cast<llvm::IntrinsicInst>(&instruction)) {
    llvm::StringRef name = llvm::Intrinsic::getBaseName(call->getIntrinsicID()).split('.').second;
    static const std::set<llvm::StringRef> library{
        "sin",  "cos",   "tan", "asin", "acos",  "atan", "atan2",  "sinh",    "cosh",  "tanh",  "exp",
        "exp2", "exp10", "log", "log2", "log10", "pow",  "lround", "llround", "lrint", "llrint"};
    bool isVariablePower = name == "powi" && !llvm::isa<llvm::Constant>(call->getArgOperand(1));
    return library.count(name) || isVariablePower ? "'__builtin_" + name.str() + "'" : "";
  }
  if (instruction.getOpcode() == llvm::Instruction::FRem) return "'__builtin_fmod'";
  if (const auto* variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction))
    return llvm::isa<llvm::Constant>(variable->getArraySize()) ? "" : "'__builtin_alloca'";
  if (instruction.isIntDivRem() && instruction.getType()->getScalarSizeInBits() > 64)
    return "division of vectors of 128-bit integers";
  if (llvm::isa<llvm::SIToFPInst, llvm::UIToFPInst, llvm::FPToSIInst, llvm::FPToUIInst>(instruction) &&
      std::max(instruction.getType()->getScalarSizeInBits(),
               instruction.getOperand(0)->getType()->getScalarSizeInBits()) > 64)
    return "conversion between floating point and vectors of 128-bit integers";
  return "";
}

bool isUsedIn(const llvm::Value& value, const llvm::Function& function) {
  return llvm::any_of(value.users(), [&](const llvm::User* user) {
    const auto* instruction = llvm::dyn_cast<llvm::Instruction>(user);
    return instruction ? instruction->getFunction() == &function
                       : llvm::isa<llvm::ConstantExpr>(user) && isUsedIn(*user, function);
  });
}

bool refersTo(const llvm::User& constant, const llvm::GlobalVariable& variable,
              llvm::SmallPtrSetImpl<const llvm::Value*>& seen) {
  return llvm::any_of(constant.operands(), [&](const llvm::Value* part) {
    return part == &variable ||
           (seen.insert(part).second && refersTo(*llvm::cast<llvm::User>(part), variable, seen));
  });
}

void checkInitializer(const llvm::GlobalVariable& variable, Diagnostics& diagnostics) {
  llvm::SmallPtrSet<const llvm::Value*, 16> seen;
  if (refersTo(variable, variable, seen))
    diagnostics
        .error("unsupported", analysis::locationOf(variable),
               "the initializer of '" + analysis::sourceName(variable) +
                   "' leads back to it, which PTX cannot express")
        .note("link the elements by index instead");
}

uint64_t sizeOf(const llvm::GlobalVariable& variable) {
  return variable.getParent()->getDataLayout().getTypeAllocSize(variable.getValueType());
}

void checkLocalMemory(const llvm::Function& kernel, Diagnostics& diagnostics) {
  uint64_t bytes = 0;
  for (const llvm::GlobalVariable& variable : kernel.getParent()->globals())
    if (variable.getAddressSpace() == localSpace && isUsedIn(variable, kernel)) bytes += sizeOf(variable);
  if (bytes > localMemorySize)
    diagnostics.error("local-memory", analysis::locationOf(kernel),
                      "kernel '" + kernel.getName().str() + "' needs " + std::to_string(bytes) +
                          " bytes of local memory, and NVIDIA's devices have " +
                          std::to_string(localMemorySize));
}

void checkConstantMemory(const llvm::Module& module, Diagnostics& diagnostics) {
  uint64_t bytes = 0;
  const llvm::GlobalVariable* largest = nullptr;
  for (const llvm::GlobalVariable& variable : module.globals()) {
    if (variable.getAddressSpace() != constantSpace) continue;
    bytes = llvm::alignTo(bytes, variable.getAlign().valueOrOne()) + sizeOf(variable);
    if (!largest || sizeOf(variable) > sizeOf(*largest)) largest = &variable;
  }
  if (bytes > constantMemorySize)
    diagnostics
        .error("constant-memory", analysis::locationOf(*largest),
               "the program needs " + std::to_string(bytes) +
                   " bytes of constant memory, and NVIDIA's devices have " +
                   std::to_string(constantMemorySize))
        .note("pass large tables as global buffers");
}

}  // namespace

void checkKernels(const llvm::Module& module, const bundle::Reflection& reflection,
                  Diagnostics& diagnostics) {
  for (const bundle::Kernel& kernel : reflection.kernels) {
    auto refuse = [&](const char* rule, const std::string& fault) {
      diagnostics.error(rule, analysis::locationOf(*module.getFunction(kernel.name)),
                        "kernel '" + kernel.name + "' " + fault);
    };
    if (!isPtxName(kernel.name)) refuse("kernel-name", "has a name that PTX does not allow");
    for (const bundle::Argument& argument : kernel.arguments)
      if (argument.kind == bundle::ArgumentKind::Pipe || argument.kind == bundle::ArgumentKind::Queue)
        refuse("argument-type",
               "takes '" + argument.name + "', and NVIDIA's devices have no pipes or device queues");
    if (const llvm::MDNode* required =
            module.getFunction(kernel.name)->getMetadata("intel_reqd_sub_group_size"))
      if (uint64_t size = llvm::mdconst::extract<llvm::ConstantInt>(required->getOperand(0))->getZExtValue();
          size != bundle::nvidiaSubGroupSize && usesSubGroups(reflection))
        refuse("sub-group-size", "requires sub-groups of " + std::to_string(size) +
                                     " work-items, and NVIDIA's have " +
                                     std::to_string(bundle::nvidiaSubGroupSize));
    auto [x, y, z] = kernel.requiredWorkGroupSize;
    if (std::max(x, y) > workGroupSize || z > workGroupDepth || uint64_t{x} * y * z > workGroupSize)
      refuse("work-group-size",
             "requires a larger work-group than NVIDIA's devices have: " + std::to_string(workGroupSize) +
                 " work-items, and a depth of " + std::to_string(workGroupDepth));
  }
}

void checkCode(const llvm::Module& module, Diagnostics& diagnostics) {
  std::set<std::string> reported;
  for (const llvm::Function& function : module) {
    for (const llvm::Instruction& instruction : llvm::instructions(function))
      if (std::string operation = missingOperation(instruction);
          !operation.empty() && reported.insert(operation).second)
        diagnostics.error("unsupported", analysis::locationOf(instruction),
                          operation + " is not available in PTX");
    if (analysis::isKernel(function)) checkLocalMemory(function, diagnostics);
  }
  for (const llvm::GlobalVariable& variable : module.globals()) checkInitializer(variable, diagnostics);
  checkConstantMemory(module, diagnostics);
}

}  // namespace oclc::targets::nvidia
