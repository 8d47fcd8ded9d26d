#include <llvm/ADT/SetVector.h>
#include <llvm/Support/Regex.h>

#include "targets/spirv/workarounds/passes.hpp"

namespace oclc::targets::spirv {

using namespace llvm;

void allowInliningOfWorkItemUsers(Module& module) {
  if (none_of(module, [](const Function& function) { return function.hasFnAttribute(Attribute::NoInline); }))
    return;
  const Regex knowsWorkItem("^_Z[0-9]+(get_(global|local|work|enqueued)_|[a-z_]*group)");
  SetVector<Function*> users;
  for (Function& function : module)
    if (function.isDeclaration() && knowsWorkItem.match(function.getName())) users.insert(&function);
  for (size_t i = 0; i < users.size(); ++i) {
    // The first is allowed only beside the second.
    for (auto hint : {Attribute::OptimizeNone, Attribute::NoInline}) users[i]->removeFnAttr(hint);
    for (User* user : users[i]->users())
      if (auto* call = dyn_cast<CallBase>(user)) users.insert(call->getFunction());
  }
}

}  // namespace oclc::targets::spirv
