#include "targets/native/diagnostics.hpp"

#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Support/SourceMgr.h>

#include "analysis/unit.hpp"

namespace oclc::targets::native {
namespace {

// These are Clang's names for the same warnings, so its -W options serve.
constexpr Warning passFailed{"pass-failed", WarningDefault::Off};
constexpr Warning backEndWarning{"backend-plugin", WarningDefault::On};

Location locationOf(const llvm::DiagnosticInfoWithLocationBase& info) {
  if (!info.isLocationAvailable()) return {analysis::locationOf(info.getFunction()).file};
  llvm::DiagnosticLocation place = info.getLocation();
  for (const llvm::Instruction& instruction : llvm::instructions(info.getFunction())) {
    llvm::DiagnosticLocation other(instruction.getDebugLoc());
    if (other.isValid() && other.getLine() == place.getLine() && other.getColumn() == place.getColumn() &&
        other.getRelativePath() == place.getRelativePath())
      return analysis::locationOf(instruction);
  }
  return analysis::locationOf(info.getFunction());
}

std::pair<Location, std::string> describe(const llvm::DiagnosticInfo& info) {
  if (const auto* unsupported = llvm::dyn_cast<llvm::DiagnosticInfoUnsupported>(&info))
    return {locationOf(*unsupported), unsupported->getMessage().str()};
  if (const auto* failure = llvm::dyn_cast<llvm::DiagnosticInfoOptimizationFailure>(&info))
    return {locationOf(*failure), failure->getMsg()};
  if (const auto* limit = llvm::dyn_cast<llvm::DiagnosticInfoResourceLimit>(&info))
    return {analysis::locationOf(limit->getFunction()),
            "'" + analysis::sourceName(limit->getFunction()) + "' needs " +
                std::to_string(limit->getResourceSize()) + " of " + limit->getResourceName() +
                (limit->getResourceLimit() ? ", and the limit is " + std::to_string(limit->getResourceLimit())
                                           : ", which is more than the processor has")};
  if (const auto* assembly = llvm::dyn_cast<llvm::DiagnosticInfoSrcMgr>(&info))
    return {{},
            "in inline assembly '" + assembly->getSMDiag().getLineContents().trim().str() +
                "': " + assembly->getSMDiag().getMessage().str()};

  std::string text;
  llvm::raw_string_ostream stream(text);
  llvm::DiagnosticPrinterRawOStream printer(stream);
  info.print(printer);
  return {{}, llvm::StringRef(text).trim().str()};
}

class Handler : public llvm::DiagnosticHandler {
 public:
  explicit Handler(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

  bool handleDiagnostics(const llvm::DiagnosticInfo& info) override {
    if (info.getSeverity() != llvm::DS_Error && info.getSeverity() != llvm::DS_Warning) return true;
    auto [where, message] = describe(info);
    if (info.getSeverity() == llvm::DS_Error)
      diagnostics_.error("back-end", where, message);
    else
      diagnostics_.warn(
          llvm::isa<llvm::DiagnosticInfoOptimizationFailure>(info) ? passFailed : backEndWarning, where,
          message);
    return true;
  }

 private:
  Diagnostics& diagnostics_;
};

}  // namespace

DiagnosticCapture::DiagnosticCapture(llvm::LLVMContext& context, Diagnostics& diagnostics)
    : context_(context), previous_(context.getDiagnosticHandler()) {
  context.setDiagnosticHandler(std::make_unique<Handler>(diagnostics));
}

DiagnosticCapture::~DiagnosticCapture() { context_.setDiagnosticHandler(std::move(previous_)); }

}  // namespace oclc::targets::native
