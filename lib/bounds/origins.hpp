#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/IRBuilder.h>

#include "bounds/map.hpp"
#include "bundle/reflection.hpp"

namespace oclc::bounds {

/// Where a pointer points, as values that the kernel computes.
struct Place {
  llvm::Value* object;  ///< 32 bits: its number in the map.
  llvm::Value* offset;  ///< 64 bits, as is the size.
  llvm::Value* size;
};

/// Finds the object of each pointer of one flattened kernel, whose last argument is the log.
class Origins {
 public:
  /// Adds each object that a Place may name to `objects`. The arguments must outlive this.
  Origins(llvm::Function& kernel, const bundle::Kernel& reflection, std::vector<Object>& objects);

  /// Whether only arithmetic, casts and choices lie between the pointer and its objects. One that was in
  /// memory or was an integer has lost its origin.
  static bool isTraceable(llvm::Value* pointer);

  /// For a traceable pointer. Each step of its arithmetic gets a twin that computes the offset.
  Place trace(llvm::Value* pointer);

  /// For any other pointer: the object that holds these bytes after it, or else the nearest one.
  Place search(llvm::Value* pointer, llvm::Value* start, llvm::Value* bytes, llvm::IRBuilder<>& builder);

 private:
  Place traceStep(llvm::Value* pointer);
  Place tracePhi(llvm::PHINode& phi);
  Place addObject(llvm::Value* variable);

  llvm::Function& kernel_;
  const bundle::Kernel& reflection_;
  const llvm::DataLayout& layout_;
  std::vector<Object>& objects_;
  std::vector<llvm::Value*> escaped_;  ///< The objects that a pointer without an origin may point into.
  llvm::DenseMap<llvm::Value*, Place> places_;
};

}  // namespace oclc::bounds
