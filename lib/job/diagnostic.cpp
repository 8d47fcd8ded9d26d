#include "job/diagnostic.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace oclc {

Diagnostic& Diagnostic::note(std::string text, Location where) {
  notes.push_back({Severity::Note, std::move(where), std::move(text)});
  return *this;
}

Diagnostics::Diagnostics(std::vector<std::string> warningOptions)
    : warningOptions_(std::move(warningOptions)) {}

Diagnostic& Diagnostics::add(Diagnostic diagnostic) {
  if (diagnostic.severity == Severity::Error) status_ = std::max(status_, Status::BadInput);
  return diagnostics_.emplace_back(std::move(diagnostic));
}

Diagnostic& Diagnostics::error(std::string rule, Location where, std::string message) {
  return add({Severity::Error, std::move(where), std::move(message), std::move(rule)});
}

Diagnostic& Diagnostics::fail(Status status, std::string rule, std::string message) {
  status_ = std::max(status_, status);
  return error(std::move(rule), {}, std::move(message));
}

Diagnostic* Diagnostics::warn(const Warning& warning, Location where, std::string message) {
  Level chosen = level(warning);
  if (chosen == Level::Off) return nullptr;
  bool asError = chosen == Level::Error;
  return &add({asError ? Severity::Error : Severity::Warning, std::move(where), std::move(message),
               warning.name, std::string(asError ? "-Werror,-W" : "-W") + warning.name});
}

bool Diagnostics::enabled(const Warning& warning) const { return level(warning) != Level::Off; }

Diagnostics::Level Diagnostics::level(const Warning& warning) const {
  bool on = warning.byDefault == WarningDefault::On;
  bool allAreErrors = false;
  std::optional<bool> isError;
  for (const std::string& option : warningOptions_) {
    auto is = [&](const std::string& prefix) {
      return option == prefix + warning.name || (*warning.group && option == prefix + warning.group);
    };
    if (option == "-w") return Level::Off;
    if (option == "-Werror" || option == "-Wno-error") allAreErrors = option == "-Werror";
    if (is("-W") || is("-Werror=") || option == "-Weverything") on = true;
    if (is("-Wno-")) on = false;
    if (is("-Werror=") || is("-Wno-error=")) isError = is("-Werror=");
  }
  if (!on) return Level::Off;
  return isError.value_or(allAreErrors) ? Level::Error : Level::Warning;
}

}  // namespace oclc
