#include "targets/pass_runner.hpp"

#include <llvm/IR/Module.h>

#include "bundle/text.hpp"
#include "targets/workarounds.hpp"

namespace oclc::targets {
namespace {

std::string textOf(const llvm::Module& module) {
  std::string text;
  llvm::raw_string_ostream(text) << module;
  return text;
}

}  // namespace

std::function<void(llvm::Module&)> eachFunction(void (*pass)(llvm::Function&)) {
  return [pass](llvm::Module& module) {
    for (llvm::Function& function : module)
      if (!function.isDeclaration()) pass(function);
  };
}

bool PassRunner::run(llvm::Module& module, const Pipeline<llvm::Module>& pipeline) {
  return run(module, pipeline, ".ll", textOf);
}

void PassRunner::show(const char* stage, const char* extension, const std::function<std::string()>& text) {
  if (observer_) observer_->observe(stage, extension, text());
}

void PassRunner::show(const char* stage, const llvm::Module& module) {
  show(stage, ".ll", [&] { return textOf(module); });
}

bool PassRunner::isWanted(const char* pass) const {
  if (!only_.empty()) return only_ == pass;
  const std::vector<std::string>& disabled = options_.disabledWorkarounds;
  return !isWorkaround(pass) || !(bundle::contains(disabled, pass) || bundle::contains(disabled, "all"));
}

}  // namespace oclc::targets
