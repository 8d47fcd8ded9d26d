#include "console.hpp"

#include <llvm/Support/Process.h>

#include <chrono>
#include <cstdlib>
#include <set>

#include "files.hpp"

namespace oclc::tool {
namespace {

std::optional<report::Color> chosenColor;
bool progressShown = false;

bool isTerminal(std::FILE* stream) {
  const char* kind = std::getenv("TERM");
  return llvm::sys::Process::FileDescriptorIsDisplayed(fileno(stream)) && kind &&
         std::string_view(kind) != "dumb";
}

void clearProgress() {
  if (progressShown) std::fputs("\r\x1b[K", stderr);
  progressShown = false;
}

}  // namespace

void configureConsole(const Arguments& arguments) {
  for (const Argument& argument : arguments.all()) {
    if (argument.option == Opt::color) chosenColor = report::Color::On;
    if (argument.option == Opt::no_color) chosenColor = report::Color::Off;
  }
}

report::Color colorOf(std::FILE* stream) {
  const char* refusal = std::getenv("NO_COLOR");
  return chosenColor.value_or(isTerminal(stream) && !(refusal && *refusal) ? report::Color::On
                                                                           : report::Color::Off);
}

void print(std::string_view text) {
  clearProgress();
  writeFile("-", text);
}

void printMessage(std::string_view text) {
  clearProgress();
  std::fwrite(text.data(), 1, text.size(), stderr);
}

void printDiagnostic(const Diagnostic& diagnostic) {
  printMessage(report::renderText(diagnostic, colorOf(stderr)));
}

std::string diagnosticsText(const std::vector<Result>& results) {
  std::set<std::string> shown;
  std::string all;
  for (const Result& result : results)
    for (const Diagnostic& diagnostic : result.diagnostics)
      if (auto [text, isNew] = shown.insert(report::renderText(diagnostic, colorOf(stderr))); isNew)
        all += *text;
  return all;
}

Status printDiagnostics(Diagnostics& diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics.all()) printDiagnostic(diagnostic);
  return diagnostics.status();
}

void showProgress(size_t done, size_t total, std::string_view what) {
  constexpr size_t longestName = 60;
  clearProgress();
  if (done == total || !isTerminal(stderr)) return;
  what.remove_prefix(what.size() > longestName ? what.size() - longestName : 0);
  std::fprintf(stderr, "[%zu/%zu] %s", done, total, report::printable(what).c_str());
  progressShown = true;
}

void showStep(size_t done, size_t total, std::string_view what) {
  if (isTerminal(stderr)) return showProgress(done, total, what);
  std::fprintf(stderr, "[%zu/%zu] %s\n", done, total, report::printable(what).c_str());
}

void showLongProgress(size_t done, size_t total, std::string_view what) {
  using Clock = std::chrono::steady_clock;
  static Clock::time_point lastShown = Clock::now();
  if (!isTerminal(stderr) && Clock::now() - lastShown < std::chrono::seconds(30)) return;
  lastShown = Clock::now();
  showStep(done, total, what);
}

}  // namespace oclc::tool
