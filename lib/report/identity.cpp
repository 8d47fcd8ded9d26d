#include <llvm/ADT/SmallString.h>
#include <llvm/Support/MD5.h>

#include "report/formats.hpp"

namespace oclc::report {

std::vector<std::string> fingerprints(const Run& run) {
  std::vector<std::string> names;
  std::map<std::string, size_t> occurrences;
  for (const Finding& finding : run.findings) {
    const Diagnostic& diagnostic = finding.diagnostic;
    std::string key = diagnostic.location.file + '\0' + diagnostic.rule + '\0' + diagnostic.message + '\0';
    llvm::MD5 hash;
    hash.update(key + std::to_string(occurrences[key]++));
    names.emplace_back(hash.final().digest().str());
  }
  return names;
}

Location anchorOf(const Run& run, const Finding& finding) {
  const Location& where = finding.diagnostic.location;
  bool isFile = !where.file.empty() && (where.file.front() != '<' || where.file.back() != '>');
  if (isFile || run.checks.empty()) return where;
  return {run.checks[finding.checks.empty() ? 0 : finding.checks.front()].files.front()};
}

}  // namespace oclc::report
