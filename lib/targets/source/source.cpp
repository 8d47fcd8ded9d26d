#include "targets/source/source.hpp"

#include "analysis/unit.hpp"

namespace oclc::targets::source {
namespace {

class SourceTarget : public Target {
 public:
  SourceTarget(const Job& job, Dialect dialect, std::optional<std::vector<std::string>> toolchain)
      : job_(job), dialect_(std::move(dialect)), toolchain_(std::move(toolchain)) {
    dialect_.needsSourceText = job.goal != Goal::SourceCheck && job.goal != Goal::Object;
  }

  Dialect dialect() const override { return dialect_; }

  std::optional<std::vector<std::string>> toolchain() const override { return toolchain_; }

  void build(analysis::Unit& unit, PassRunner&, Result& result, Diagnostics& diagnostics) override {
    if (job_.inputs.size() > 1 || !unit.spirv.empty())
      diagnostics.fail(Status::BadCommand, "no-source",
                       "the target 'source' needs one source file, not SPIR-V or several inputs");
    result.bytes = std::move(unit.source.text);
  }

 private:
  const Job& job_;
  Dialect dialect_;
  std::optional<std::vector<std::string>> toolchain_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Dialect dialect,
                                     std::optional<std::vector<std::string>> toolchain) {
  return std::make_unique<SourceTarget>(job, std::move(dialect), std::move(toolchain));
}

}  // namespace oclc::targets::source
