#pragma once

#include <llvm/IR/Module.h>

#include <string>
#include <vector>

#include "job/result.hpp"
#include "targets/nvidia/architecture.hpp"
#include "targets/nvidia/ptxas.hpp"
#include "targets/nvidia/toolkit.hpp"

namespace oclc::targets::nvidia {

/// Takes LLVM's PTX to the artifact. A cubin comes from ptxas. PTX goes through it, where it is installed,
/// only if the program has inline PTX, which nothing else has read.
class Assembler {
 public:
  /// Notes the inline PTX in a module that has no library in it yet. The other arguments must outlive this.
  Assembler(const Job& job, const Architecture& architecture, const Toolkit& toolkit,
            const llvm::Module& module);

  /// Sets the result's bytes and tool log, and its kernels' resources.
  void finish(std::string ptx, Result& result, Diagnostics& diagnostics) const;

 private:
  struct InlinePtx {
    std::string text;
    Location location;
  };

  Assembly run(std::string& ptx) const;
  Location locate(llvm::StringRef ptx, unsigned line) const;
  void report(const Assembly& assembly, const std::string& ptx, Diagnostics& diagnostics) const;

  const Job& job_;
  const Architecture& architecture_;
  const Toolkit& toolkit_;
  bool makesCubin_;
  bool hasNullLocal_;
  std::vector<InlinePtx> inlinePtx_;
};

}  // namespace oclc::targets::nvidia
