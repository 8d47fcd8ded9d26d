#include "frontend/includes/macro_history.hpp"

#include <algorithm>

namespace oclc::frontend {

unsigned decidingBranch(const Scope& scope) {
  auto last =
      std::find_if(scope.rbegin(), scope.rend(), [](const Branch& branch) { return !branch.isGuard; });
  return last == scope.rend() ? unconditional : last->id;
}

bool encloses(const Scope& outer, const Scope& inner) {
  unsigned deciding = decidingBranch(outer);
  return deciding == unconditional ||
         std::any_of(inner.begin(), inner.end(), [&](const Branch& open) { return open.id == deciding; });
}

void MacroHistory::add(const Directive& directive, std::string text, const Scope& scope, bool taken) {
  const auto& tokens = directive.operands;
  if (tokens.empty()) return;
  std::set<std::string> parameters{"__VA_ARGS__"};
  size_t at = 1;
  if (tokens.size() > 1 && tokens[1].spelling == "(" && tokens[1].begin == tokens[0].end)
    for (; at < tokens.size() && tokens[at].spelling != ")"; ++at) parameters.insert(tokens[at].spelling);
  Change change{std::move(text), {}, scope, taken};
  for (; at < tokens.size(); ++at)
    if (tokens[at].isIdentifier && !parameters.count(tokens[at].spelling))
      change.body.push_back(tokens[at].spelling);
  changes_[tokens.front().spelling].push_back(std::move(change));
}

bool MacroHistory::mentions(const std::string& macro, const std::string& identifier) const {
  if (!knows(macro)) return false;
  const std::vector<Change>& changes = changes_.at(macro);
  auto last =
      std::find_if(changes.rbegin(), changes.rend(), [](const Change& change) { return change.taken; });
  return last != changes.rend() && std::count(last->body.begin(), last->body.end(), identifier);
}

std::set<std::string> MacroHistory::influences(const std::vector<DirectiveToken>& tokens,
                                               const Scope& scope) const {
  std::set<std::string> found;
  std::vector<std::string> pending;
  for (const DirectiveToken& token : tokens)
    if (token.isIdentifier) pending.push_back(token.spelling);
  while (!pending.empty()) {
    auto [name, isNew] = found.insert(pending.back());
    pending.pop_back();
    if (!isNew || !knows(*name)) continue;
    for (const Change& change : changes_.at(*name)) {
      pending.insert(pending.end(), change.body.begin(), change.body.end());
      for (const Branch& branch : change.scope)
        if (!encloses({branch}, scope))
          pending.insert(pending.end(), branch.tested.begin(), branch.tested.end());
    }
  }
  return found;
}

std::string MacroHistory::definitionsIn(const Scope& scope, const std::set<std::string>& names) const {
  std::string text;
  for (const std::string& name : names)
    if (knows(name))
      for (const Change& change : changes_.at(name))
        if (change.taken || encloses(change.scope, scope)) text += "#undef " + name + "\n" + change.text;
  return text;
}

}  // namespace oclc::frontend
