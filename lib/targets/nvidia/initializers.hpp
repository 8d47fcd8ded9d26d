#pragma once

namespace llvm {
class Module;
}

namespace oclc::targets::nvidia {

/// Spells out each initializer as bytes and addresses. The back end leaves out padding, such as the fourth
/// lane of a vector of three, and so misplaces all that follows.
void flattenInitializers(llvm::Module& module);

}  // namespace oclc::targets::nvidia
