#include "frontend/includes/pragma_guards.hpp"

#include "bundle/text.hpp"
#include "frontend/includes/directives.hpp"

namespace oclc::frontend {
namespace {

bool switchesExtension(const Directive& directive) {
  const std::vector<DirectiveToken>& words = directive.operands;
  return directive.name == "pragma" && words.size() == 5 && words[0].spelling == "OPENCL" &&
         words[1].spelling == "EXTENSION" &&
         (words[4].spelling == "enable" || words[4].spelling == "disable");
}

}  // namespace

std::vector<std::pair<size_t, size_t>> findPragmaGuards(const std::string& text) {
  struct Open {
    size_t begin;
    size_t pragmasBefore;
    size_t othersBefore;
  };
  std::vector<Open> open;
  std::vector<std::pair<size_t, size_t>> guards;
  size_t pragmas = 0;
  size_t others = 0;
  for (const Directive& directive : scan(text).directives) {
    others += directive.followsText;
    if (bundle::startsWith(directive.name, "if")) {
      open.push_back({directive.begin, pragmas, others});
    } else if (directive.name == "endif" && !open.empty()) {
      if (pragmas > open.back().pragmasBefore && others == open.back().othersBefore)
        guards.emplace_back(open.back().begin, directive.end);
      open.pop_back();
    } else if (!bundle::startsWith(directive.name, "el")) {
      ++(switchesExtension(directive) ? pragmas : others);
    }
  }
  return guards;
}

}  // namespace oclc::frontend
