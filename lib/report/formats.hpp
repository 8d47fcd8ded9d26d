#pragma once

#include <string>
#include <string_view>

#include "report/budget.hpp"
#include "report/run.hpp"
#include "report/text.hpp"

// A run as a document. All but the text want its paths relative to the repository.
namespace oclc::report {

/// Each finding as a compiler prints it.
std::string findingsText(const Run& run, Color color);
/// The changes from the baseline.
std::string changesText(const Run& run);
/// The matrix, and the command that reproduces each failure.
std::string matrixText(const Run& run);

std::string jsonReport(const Run& run);
std::string sarifReport(const Run& run, const std::string& repositoryRoot);
std::string junitReport(const Run& run);
std::string markdownReport(const Run& run);
std::string githubReport(const Run& run);
std::string gitlabReport(const Run& run);

/// Breaks up what GitHub's runner would obey as a command in a job's log.
std::string defuseWorkflowCommands(const std::string& text);

/// Reads a JSON report. Throws a Failure that names `path`.
Baseline parseBaseline(std::string_view text, const std::string& path);

/// For each finding, a name that stays the same when lines are added above it.
std::vector<std::string> fingerprints(const Run& run);

/// The finding's place. Where it has none, its first check's file, for CI services drop a finding without
/// one.
Location anchorOf(const Run& run, const Finding& finding);

}  // namespace oclc::report
