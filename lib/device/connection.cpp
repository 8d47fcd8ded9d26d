#include "device/connection.hpp"

#include <llvm/ADT/StringRef.h>

#include "job/result.hpp"

namespace oclc::device {
namespace {

constexpr const char* outputFile = "output";
constexpr size_t shownOutputBytes = 2000;

std::string helperPath() { return system::siblingProgram("oclc-device"); }

}  // namespace

void Connection::sendBytes(const char* command, const std::string& request) {
  if (!process_) {
    if (!system::isFile(helperPath())) return;
    scratch_.write(stageFile, "");
    process_.emplace(std::vector{helperPath(), scratch_.path(""), std::to_string(seconds_)},
                     scratch_.path(outputFile));
  }
  scratch_.write(outputFile, "");
  scratch_.write(commandFile, command);
  scratch_.write(requestFile, request);
  process_->giveTurn();
}

std::optional<std::string> Connection::receiveBytes(std::string& printed, Diagnostics& diagnostics) {
  if (!process_) {
    diagnostics.fail(Status::Missing, "missing-tool", "'" + helperPath() + "' is missing")
        .note("it is a part of oclc; install oclc again");
    return std::nullopt;
  }
  std::optional<system::ToolRun> end = process_->awaitTurn();
  printed = scratch_.read(outputFile).value_or("");
  if (!end) return scratch_.read(answerFile).value();
  close();

  std::string stage = scratch_.read(stageFile).value_or("");
  std::string ending = end->status < 0 ? end->ending : "exit status " + std::to_string(end->status);
  auto what = [&](const std::string& did) {
    return stage == kernelStage ? "the kernel " + did
                                : "the driver " + did + " while " + (stage.empty() ? "starting" : stage);
  };
  Diagnostic* failure = nullptr;
  if (end->ranOutOfTime())
    failure = &diagnostics
                   .fail(Status::Crash, rules::timeout,
                         what("hung") + ": no answer in " + std::to_string(seconds_) + " s")
                   .note("if it is only slow, raise --timeout");
  else if (!stage.empty())
    failure = &diagnostics.fail(Status::Crash, rules::crash, what("crashed") + ": " + ending);
  else
    failure =
        &diagnostics.fail(Status::Missing, "missing-tool", "'" + helperPath() + "' cannot start: " + ending)
             .note("it needs OpenCL's ICD loader, from the package ocl-icd-libopencl1");
  if (llvm::StringRef output = llvm::StringRef(printed).take_back(shownOutputBytes).trim(); !output.empty())
    failure->note("it printed: " + output.str());
  return std::nullopt;
}

}  // namespace oclc::device
