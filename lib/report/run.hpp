#pragma once

#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "job/job.hpp"
#include "job/result.hpp"

namespace oclc::report {

enum class Verdict { Pass, Warning, Fail, Crash, Timeout, NotChecked };

/// What judged a job.
enum class Method {
  Profile,  ///< Only a description of the device: nothing was built.
  Offline,  ///< oclc built and validated an artifact.
  Driver,   ///< An installed driver built the source.
};

/// What one kernel uses, by the name of the metric. It holds only what the target measures.
using Usage = std::map<std::string, uint64_t>;

/// One job and how it ended.
struct Check {
  std::vector<std::string> files;
  std::string variant;  ///< "REAL=float TILE=16", and then its config.
  std::string target;   ///< Empty where only the source was judged.
  std::string profile;
  Method method = Method::Offline;
  std::string device;  ///< The device and driver that built it, if one did.
  Verdict verdict = Verdict::Pass;
  std::string command;
  std::string toolLog;
  std::vector<size_t> findings;
  std::map<std::string, Usage> kernels;

  std::string program() const;  ///< Its files.
  std::string subject() const;  ///< Its files and variant.
  std::string setting() const;  ///< Its target and profile.
  bool passed() const { return verdict <= Verdict::Warning; }
};

/// One diagnostic, however many checks gave it.
struct Finding {
  Diagnostic diagnostic;
  std::vector<size_t> checks;  ///< Empty for a fault of the run itself.
};

/// A metric that differs from the baseline's. A new kernel has no value before, and a removed one none after.
struct Change {
  size_t check;
  std::string kernel;
  std::string metric;
  std::optional<uint64_t> before;
  std::optional<uint64_t> after;
};

/// Everything that the reports tell.
class Run {
 public:
  /// Returns the check's index.
  size_t add(const Job& job, const Result& result, std::string command);
  /// Adds a fault that belongs to no job.
  void add(Diagnostic diagnostic, Status status);

  /// The finding's diagnostic, with a note that names its checks where the run has several for one file.
  Diagnostic explain(const Finding& finding) const;

  std::vector<Check> checks;
  std::vector<Finding> findings;
  std::optional<std::vector<Change>> changes;  ///< Set where there is a baseline.
  Status status = Status::Done;

 private:
  size_t record(Diagnostic diagnostic);

  std::map<std::tuple<std::string, unsigned, unsigned, Severity, std::string>, size_t> findingAt_;
};

/// What a check will say of the job, before its result is known.
Check identify(const Job& job);

const char* nameOf(Verdict verdict);
const char* nameOf(Method method);
const char* nameOf(Severity severity);

}  // namespace oclc::report
