#pragma once

#include <llvm/IR/Module.h>

#include "frontend/frontend.hpp"
#include "targets/probes.hpp"

namespace oclc::compiler {

/// The other values of -cl-std under which the request's source gives the same module, and assumes no more.
/// It reads the source once for each. `read` is what the request gave, unchanged since.
std::vector<std::string> findSameStandards(const frontend::Request& request,
                                           const frontend::FrontendResult& read, targets::Probes& probes);

}  // namespace oclc::compiler
