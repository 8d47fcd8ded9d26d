#pragma once

#include <map>
#include <string>

#include "report/run.hpp"

namespace oclc::report {

/// The folder that the paths in reports start from, as CI services need them to.
class Repository {
 public:
  explicit Repository(const std::string& root);

  /// The Git repository of the current folder if it holds `file`, or else that of `file`. Where there is
  /// neither, the current folder.
  static Repository around(const std::string& file);

  const std::string& root() const { return root_; }

  /// A file outside the repository gets its absolute path. A name such as "<stdin>" stays.
  const std::string& relative(const std::string& path);
  Check relative(Check check);
  Run relative(Run run);

 private:
  void rewrite(Diagnostic& diagnostic);

  std::string root_;
  std::map<std::string, std::string> known_;
};

}  // namespace oclc::report
