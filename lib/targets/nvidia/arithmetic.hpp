#pragma once

#include "job/job.hpp"

namespace llvm {
class Module;
}

namespace oclc::targets::nvidia {

/// How well single-precision division and square roots are rounded.
enum class Precision { CorrectlyRounded, Standard, Relaxed };

struct MathMode {
  Precision precision = Precision::Standard;
  bool flushesDenormals = false;
};

MathMode mathModeOf(const Options& options);

/// Defines what the libraries ask about the mode. This must precede linking.
void announceMathMode(llvm::Module& module, MathMode mode);

/// Gives every function the mode, and marks the divisions and square roots that need not be correctly
/// rounded. The optimizer makes more of both out of libdevice's exact ones, and those stay unmarked.
void applyMathMode(llvm::Module& module, MathMode mode);

/// Turns what was marked into the hardware's approximations, where the back end would round correctly at
/// several times the cost. This comes after optimizing, which cannot see into the result.
void lowerApproximations(llvm::Module& module, MathMode mode);

}  // namespace oclc::targets::nvidia
