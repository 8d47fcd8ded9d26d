#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/IR/Module.h>

// CPU runtimes vectorize along dimension 0, so a work-item's id there is what differs between the lanes.
namespace oclc::targets::spirv {

/// Whether it is get_global_id(0) or get_local_id(0).
bool isFirstId(const llvm::Instruction& instruction);

/// The values that are computed from such an id, also through calls and private variables. It leaves out what
/// only a branch or shared memory makes differ, so it may decide matters of speed alone.
llvm::DenseSet<const llvm::Value*> dependentsOfFirstId(const llvm::Module& module);

}  // namespace oclc::targets::spirv
