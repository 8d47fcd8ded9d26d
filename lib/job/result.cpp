#include "job/result.hpp"

namespace oclc {
namespace {

void rewritePaths(Diagnostic& diagnostic, const RewritePath& rewrite) {
  diagnostic.location.file = rewrite(diagnostic.location.file);
  for (Location& includer : diagnostic.includeStack) includer.file = rewrite(includer.file);
  for (FixIt& fix : diagnostic.fixIts) fix.begin.file = fix.end.file = rewrite(fix.begin.file);
  for (Diagnostic& note : diagnostic.notes) rewritePaths(note, rewrite);
}

}  // namespace

void rewritePaths(Result& result, const RewritePath& rewrite) {
  for (std::string& file : result.dependencies) file = rewrite(file);
  for (Diagnostic& diagnostic : result.diagnostics) rewritePaths(diagnostic, rewrite);
  for (auto& [kernel, location] : result.kernelLocations) location.file = rewrite(location.file);
}

}  // namespace oclc
