#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "job/diagnostic.hpp"
#include "job/job.hpp"

namespace llvm {
class Function;
class Module;
}  // namespace llvm

namespace oclc::targets {

/// One row of a target's pipeline. The code is an LLVM module, or what a back end has made of one.
template <typename Code>
struct Pass {
  const char* name;  ///< In --save-temps, -fno-workaround and oclc-opt.
  std::function<void(Code&)> run;
  bool applies = true;  ///< To this job.
};

template <typename Code>
using Pipeline = std::vector<Pass<Code>>;

/// Runs a pass on each function that has a body.
std::function<void(llvm::Module&)> eachFunction(void (*pass)(llvm::Function&));

/// Is shown the code after each stage of a compile.
class StageObserver {
 public:
  virtual ~StageObserver() = default;
  /// `extension` tells the language of the text: ".ll", ".ptx".
  virtual void observe(std::string_view stage, std::string_view extension, std::string_view text) = 0;
};

/// Runs one job's pipelines.
class PassRunner {
 public:
  /// The arguments must outlive it. The observer may be null.
  PassRunner(const Options& options, const Diagnostics& diagnostics, StageObserver* observer)
      : options_(options), diagnostics_(diagnostics), observer_(observer) {}

  /// For tests: runs no pass but this one, and ends the build after it.
  void runOnly(std::string pass) { only_ = std::move(pass); }

  /// Returns whether the build goes on. It does not after a pass that gave an error.
  bool run(llvm::Module& module, const Pipeline<llvm::Module>& pipeline);

  /// The same for code that `print` turns into text.
  template <typename Code, typename Print>
  bool run(Code& code, const Pipeline<Code>& pipeline, const char* extension, Print print) {
    for (const Pass<Code>& pass : pipeline) {
      if (!pass.applies || !isWanted(pass.name)) continue;
      pass.run(code);
      show(pass.name, extension, [&] { return print(code); });
      if (diagnostics_.failed() || !only_.empty()) return false;
    }
    return true;
  }

  /// Shows a stage that is no pass, such as a back end. The text is made only if it is wanted.
  void show(const char* stage, const char* extension, const std::function<std::string()>& text);
  void show(const char* stage, const llvm::Module& module);

 private:
  bool isWanted(const char* pass) const;

  const Options& options_;
  const Diagnostics& diagnostics_;
  StageObserver* observer_;
  std::string only_;
};

}  // namespace oclc::targets
