#include "targets/nvidia/id_ranges.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsNVPTX.h>
#include <llvm/IR/MDBuilder.h>

#include "analysis/unit.hpp"

namespace oclc::targets::nvidia {
namespace {

using namespace llvm;

/// The special registers of one dimension, and the limits of a launch, which are the same on every GPU.
struct Dimension {
  Intrinsic::ID localId;
  Intrinsic::ID localSize;
  Intrinsic::ID group;
  uint32_t mostItems;
  uint32_t mostGroups;
};

constexpr Dimension dimensions[] = {
    {Intrinsic::nvvm_read_ptx_sreg_tid_x, Intrinsic::nvvm_read_ptx_sreg_ntid_x,
     Intrinsic::nvvm_read_ptx_sreg_ctaid_x, 1024, INT32_MAX},
    {Intrinsic::nvvm_read_ptx_sreg_tid_y, Intrinsic::nvvm_read_ptx_sreg_ntid_y,
     Intrinsic::nvvm_read_ptx_sreg_ctaid_y, 1024, UINT16_MAX},
    {Intrinsic::nvvm_read_ptx_sreg_tid_z, Intrinsic::nvvm_read_ptx_sreg_ntid_z,
     Intrinsic::nvvm_read_ptx_sreg_ctaid_z, 64, UINT16_MAX}};

void setRange(Instruction& read, uint32_t first, uint32_t count) {
  read.setMetadata(LLVMContext::MD_range,
                   MDBuilder(read.getContext()).createRange(APInt(32, first), APInt(32, first + count)));
}

}  // namespace

void boundIds(Function& function) {
  const MDNode* required =
      analysis::isKernel(function) ? function.getMetadata("reqd_work_group_size") : nullptr;
  for (Instruction& instruction : instructions(function)) {
    auto* call = dyn_cast<IntrinsicInst>(&instruction);
    for (unsigned index = 0; call && index < std::size(dimensions); ++index) {
      const Dimension& dimension = dimensions[index];
      auto* size = required ? mdconst::extract<ConstantInt>(required->getOperand(index)) : nullptr;
      const Intrinsic::ID read = call->getIntrinsicID();
      if (read == dimension.localId) setRange(*call, 0, size ? size->getZExtValue() : dimension.mostItems);
      if (read == dimension.group) setRange(*call, 0, dimension.mostGroups);
      if (read == dimension.localSize) setRange(*call, 1, dimension.mostItems);
      if (read == dimension.localSize && size) call->replaceAllUsesWith(size);
    }
  }
}

}  // namespace oclc::targets::nvidia
