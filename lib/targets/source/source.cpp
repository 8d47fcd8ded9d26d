#include "targets/source/source.hpp"

#include "analysis/unit.hpp"

namespace oclc::targets::source {
namespace {

class SourceTarget : public Target {
 public:
  explicit SourceTarget(const Job& job) : job_(job) {}

  Dialect dialect() const override {
    Dialect dialect = portableDialect();
    dialect.needsSourceText = true;
    return dialect;
  }

  std::optional<std::vector<std::string>> toolchain() const override { return std::vector<std::string>(); }

  void build(analysis::Unit& unit, PassRunner&, Result& result, Diagnostics& diagnostics) override {
    if (job_.inputs.size() > 1 || !unit.spirv.empty())
      diagnostics.fail(Status::BadCommand, "no-source",
                       "the target 'source' needs one source file, not SPIR-V or several inputs");
    result.bytes = std::move(unit.source.text);
  }

 private:
  const Job& job_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Diagnostics& diagnostics) {
  if (job.target.text == "source") return std::make_unique<SourceTarget>(job);
  diagnostics.fail(Status::BadCommand, "unknown-target", "the target 'source' takes nothing after its name");
  return nullptr;
}

}  // namespace oclc::targets::source
