#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "frontend/includes/directives.hpp"

namespace oclc::frontend {

/// One open conditional, while text is walked through in all its branches.
struct Branch {
  unsigned id = 0;                  ///< New for each #if, #elif and #else.
  std::vector<std::string> tested;  ///< The identifiers that decide whether it is taken.
  bool isGuard = false;             ///< An include guard, which is taken the first time.
};
using Scope = std::vector<Branch>;

constexpr unsigned unconditional = 0;

/// The id of the innermost branch that is no guard, or `unconditional`. Branches nest, so text in `scope` is
/// read exactly when that one is taken.
unsigned decidingBranch(const Scope& scope);

/// Whether text in `outer` is always read when later text in `inner` is.
bool encloses(const Scope& outer, const Scope& inner);

/// Every #define and #undef so far, in every branch. It tells what a computed include depends on.
class MacroHistory {
 public:
  /// `taken` is whether this build read the directive.
  void add(const Directive& directive, std::string text, const Scope& scope, bool taken);

  bool knows(const std::string& name) const { return changes_.count(name) != 0; }

  /// Whether the definition of a macro, as this build has it, holds an identifier.
  bool mentions(const std::string& macro, const std::string& identifier) const;

  /// The identifiers among these tokens, and all that their definitions hold or are conditional on, beyond
  /// `scope`.
  std::set<std::string> influences(const std::vector<DirectiveToken>& tokens, const Scope& scope) const;

  /// The directives that give these macros the meaning that they would have if `scope` were taken.
  std::string definitionsIn(const Scope& scope, const std::set<std::string>& names) const;

 private:
  struct Change {
    std::string text;
    std::vector<std::string> body;  ///< Its identifiers, without its parameters.
    Scope scope;
    bool taken;
  };
  std::map<std::string, std::vector<Change>> changes_;
};

}  // namespace oclc::frontend
