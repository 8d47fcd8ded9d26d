#include "targets/spirv/spirv.hpp"

#include "bundle/text.hpp"

namespace oclc::targets::spirv {
namespace {

class SpirvTarget : public Target {
 public:
  SpirvTarget(const Job& job, unsigned maxVersion) : job_(job), maxVersion_(maxVersion) {}

  Dialect dialect() const override {
    Dialect dialect = portableDialect(job_.target.addressBits);
    dialect.specConstants = true;
    return dialect;
  }

  std::optional<std::vector<std::string>> toolchain() const override { return std::vector<std::string>(); }

  void build(analysis::Unit& unit, PassRunner& passes, Result& result, Diagnostics& diagnostics) override {
    auto bytes = write(unit, job_, maxVersion_, passes, diagnostics);
    if (!bytes) return;
    Header header = headerOf(*bytes);
    result.bytes = std::move(*bytes);
    result.artifact.spirvVersion = header.version;
    result.artifact.addressBits = header.addressBits;
  }

 private:
  const Job& job_;
  unsigned maxVersion_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Diagnostics& diagnostics) {
  if (job.target.text.find(':') == std::string::npos)
    return std::make_unique<SpirvTarget>(job, newestVersion);
  for (unsigned version = 100; version <= newestVersion; version += 10)
    if (job.target.argument == bundle::versionText(version))
      return std::make_unique<SpirvTarget>(job, version);
  diagnostics.fail(Status::BadCommand, "unknown-target",
                   "'" + job.target.text + "' names no version of SPIR-V; they are 1.0 to " +
                       bundle::versionText(newestVersion));
  return nullptr;
}

}  // namespace oclc::targets::spirv
