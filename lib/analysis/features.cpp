#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include <map>

#include "analysis/address_spaces.hpp"
#include "analysis/intel_built_ins.hpp"
#include "analysis/llvm_version.hpp"
#include "analysis/reflection.hpp"
#include "analysis/unit.hpp"
#include "bundle/text.hpp"

namespace oclc::analysis {
namespace {

using namespace llvm;

/// The first prefix that a built-in's name has decides.
constexpr std::pair<StringLiteral, StringLiteral> featuresByPrefix[] = {
    {"sub_group_shuffle_up", "cl_khr_subgroup_shuffle_relative"},
    {"sub_group_shuffle_down", "cl_khr_subgroup_shuffle_relative"},
    {"sub_group_shuffle", "cl_khr_subgroup_shuffle"},
    {"sub_group_clustered_rotate", "cl_khr_subgroup_rotate"},
    {"sub_group_rotate", "cl_khr_subgroup_rotate"},
    {"sub_group_clustered_", "cl_khr_subgroup_clustered_reduce"},
    {"sub_group_elect", "cl_khr_subgroup_non_uniform_vote"},
    {"sub_group_non_uniform_a", "cl_khr_subgroup_non_uniform_vote"},
    {"sub_group_non_uniform_broadcast", "cl_khr_subgroup_ballot"},
    {"sub_group_non_uniform_", "cl_khr_subgroup_non_uniform_arithmetic"},
    {"sub_group_broadcast_first", "cl_khr_subgroup_ballot"},
    {"sub_group_ballot", "cl_khr_subgroup_ballot"},
    {"sub_group_inverse_ballot", "cl_khr_subgroup_ballot"},
    {"get_sub_group_eq_mask", "cl_khr_subgroup_ballot"},
    {"get_sub_group_g", "cl_khr_subgroup_ballot"},
    {"get_sub_group_le_mask", "cl_khr_subgroup_ballot"},
    {"get_sub_group_lt_mask", "cl_khr_subgroup_ballot"},
    {"sub_group_", "__opencl_c_subgroups"},
    {"get_sub_group_", "__opencl_c_subgroups"},
    {"get_max_sub_group_size", "__opencl_c_subgroups"},
    {"get_num_sub_groups", "__opencl_c_subgroups"},
    {"work_group_barrier", ""},
    {"work_group_", "__opencl_c_work_group_collective_functions"},
    {"__enqueue_kernel", "__opencl_c_device_enqueue"},
    {"__read_pipe", "__opencl_c_pipes"},
    {"__write_pipe", "__opencl_c_pipes"},
    {"bitfield_", "cl_khr_extended_bit_ops"},
    {"bit_reverse", "cl_khr_extended_bit_ops"},
    {"dot_acc_sat", "cl_khr_integer_dot_product"},
    {"dot_4x8packed", "cl_khr_integer_dot_product"},
};

StringRef featureOfAtomic(StringRef name, const Function& builtIn) {
  auto isWide = [](const Type* type) { return type->isIntegerTy(64) || type->isDoubleTy(); };
  if (!isWide(builtIn.getReturnType()) && none_of(builtIn.getFunctionType()->params(), isWide)) return "";
  for (const char* operation : {"_min", "_max", "_and", "_or", "_xor"})
    if (name.contains(operation)) return "cl_khr_int64_extended_atomics";
  return "cl_khr_int64_base_atomics";
}

StringRef featureOfType(const Type* type, bool isSpir) {
  type = type->getScalarType();
  if (type->isDoubleTy()) return "cl_khr_fp64";
  if (type->isHalfTy()) return "cl_khr_fp16";
  if (isSpir && type->isPointerTy() && type->getPointerAddressSpace() == spirGenericSpace)
    return "__opencl_c_generic_address_space";
  return "";
}

class Uses {
 public:
  template <typename Place>
  void add(StringRef macro, const Place& place) {
    if (!macro.empty() && !first_.count(macro)) first_.emplace(macro, locationOf(place));
  }

  void addArguments(const Function& kernel) {
    const MDNode* types = kernel.getMetadata("kernel_arg_base_type");
    const MDNode* accesses = kernel.getMetadata("kernel_arg_access_qual");
    for (unsigned i = 0; types && accesses && i < types->getNumOperands(); ++i) {
      StringRef type = cast<MDString>(types->getOperand(i))->getString();
      StringRef access = cast<MDString>(accesses->getOperand(i))->getString();
      if (access == "none" || !bundle::startsWith(type, "image")) continue;
      add("__opencl_c_images", kernel);
      if (access == "read_write") add("__opencl_c_read_write_images", kernel);
      if (access != "read_only" && type == "image3d_t") add("cl_khr_3d_image_writes", kernel);
      if (type.contains("msaa")) add("cl_khr_gl_msaa_sharing", kernel);
    }
  }

  std::vector<FeatureUse> sorted() const {
    std::vector<FeatureUse> uses;
    uses.reserve(first_.size());
    for (const auto& [macro, location] : first_) uses.push_back({macro.str(), location});
    return uses;
  }

 private:
  std::map<StringRef, Location> first_;
};

}  // namespace

StringRef featureOfBuiltIn(const Function& builtIn) {
  if (!builtIn.isDeclaration() || isUserDefined(builtIn)) return "";
  std::string spelled = sourceName(builtIn);
  StringRef name = spelled;
  if (bundle::startsWith(name, "atom")) return featureOfAtomic(name, builtIn);
  if (name == "dot" && builtIn.getReturnType()->isIntegerTy()) return "cl_khr_integer_dot_product";
  if (const IntelBuiltIn* family = findIntelBuiltIn(builtIn.getName())) return family->extension;
  for (const auto& [prefix, feature] : featuresByPrefix)
    if (name.take_front(prefix.size()) == prefix) return feature;
  return "";
}

bool isVariableBroadcast(const Instruction& instruction) {
  const auto* call = dyn_cast<CallInst>(&instruction);
  const Function* callee = call ? call->getCalledFunction() : nullptr;
  StringRef name = callee ? callee->getName() : "";
  return name.consume_front("_Z31sub_group_non_uniform_broadcast") && !isUserDefined(*callee) &&
         !isa<Constant>(call->getArgOperand(1));
}

std::vector<FeatureUse> featureUses(const Module& module) {
  bool isSpir = Triple(module.getTargetTriple()).isSPIR();
  Uses uses;
  for (const GlobalVariable& variable : module.globals())
    if (variable.getAddressSpace() == globalSpace && !variable.isConstant() && !variable.isDeclaration())
      uses.add("__opencl_c_program_scope_global_variables", variable);
  for (const Function& function : module) {
    if (StringRef feature = featureOfBuiltIn(function); !feature.empty() && !function.use_empty())
      uses.add(feature, function);
    if (isKernel(function)) uses.addArguments(function);
    for (const Instruction& instruction : instructions(function)) {
      uses.add(featureOfType(instruction.getType(), isSpir), instruction);
      if (isSpir && isVariableBroadcast(instruction)) uses.add("cl_khr_subgroup_shuffle", instruction);
      for (const Value* operand : instruction.operands())
        uses.add(featureOfType(operand->getType(), isSpir), instruction);
    }
  }
  return uses.sorted();
}

}  // namespace oclc::analysis
