#include "targets/amd/amd.hpp"

#include <algorithm>

#include "analysis/unit.hpp"
#include "targets/amd/code_object.hpp"
#include "targets/amd/device_libraries.hpp"
#include "targets/amd/dialect.hpp"
#include "targets/amd/link.hpp"
#include "targets/amd/pipeline.hpp"
#include "targets/native/elf.hpp"
#include "targets/native/retarget.hpp"

namespace oclc::targets::amd {
namespace {

/// Whether a driver that reads `built` takes the arguments that an application sets by `reflected`.
bool sameInterface(const bundle::Kernel& reflected, const bundle::Kernel& built) {
  using Kind = bundle::ArgumentKind;
  auto same = [](const bundle::Argument& a, const bundle::Argument& b) {
    if (a.kind == Kind::Scalar || a.kind == Kind::Vector || a.kind == Kind::Struct)
      return b.kind == Kind::Scalar && a.size == b.size;
    return a.kind == b.kind && (a.kind != Kind::Pointer || a.addressSpace == b.addressSpace);
  };
  return reflected.name == built.name && reflected.requiredWorkGroupSize == built.requiredWorkGroupSize &&
         std::equal(reflected.arguments.begin(), reflected.arguments.end(), built.arguments.begin(),
                    built.arguments.end(), same);
}

class Amd : public Target {
 public:
  Amd(const Job& job, Probes& probes, TargetId id, std::vector<std::string> libraries)
      : job_(job), probes_(probes), id_(std::move(id)), libraries_(std::move(libraries)) {}

  Dialect dialect() const override { return rocmDialect(id_, job_.options); }

  std::optional<std::vector<std::string>> toolchain() const override { return libraries_; }

  void build(analysis::Unit& unit, PassRunner& passes, Result& result, Diagnostics& diagnostics) override {
    std::optional<std::string> object = compile(unit, passes, diagnostics);
    std::optional<std::string> codeObject = object ? link(*object, diagnostics) : std::nullopt;
    if (!codeObject) return;

    bundle::Artifact built = describe(*codeObject);
    bundle::Artifact& artifact = result.artifact;
    for (const bundle::Kernel& kernel : artifact.reflection.kernels)
      if (llvm::none_of(built.reflection.kernels,
                        [&](const auto& other) { return sameInterface(kernel, other); }))
        diagnostics.fail(
            Status::Crash, rules::crash,
            "the code object describes kernel '" + kernel.name + "' otherwise than its source does");
    native::takeResources(artifact.reflection, built.reflection);
    dropUnlistedAssumptions(artifact.assumptions);
    artifact.architecture = id_.text();
    artifact.addressBits = built.addressBits;
    artifact.properties = built.properties;
    result.bytes = std::move(*codeObject);
  }

 private:
  std::optional<std::string> compile(analysis::Unit& unit, PassRunner& passes,
                                     Diagnostics& diagnostics) const {
    native::Machine machine(dialect(), job_.options);
    native::MachineModule prepared(unit, machine, diagnostics);
    if (diagnostics.failed()) return std::nullopt;
    llvm::Module& module = prepared.get();
    const std::vector<native::Library*> libraries = native::librariesAt(libraries_, probes_);
    if (!passes.run(module, modulePipeline(job_, id_, machine, libraries, diagnostics))) return std::nullopt;
    return machine.emit(module, native::Output::Object, diagnostics);
  }

  const Job& job_;
  Probes& probes_;
  TargetId id_;
  std::vector<std::string> libraries_;
};

}  // namespace

std::unique_ptr<Target> createTarget(const Job& job, Probes& probes, Diagnostics& diagnostics) {
  std::optional<TargetId> id = parseTargetId(job.target.argument, diagnostics);
  auto libraries = id ? findDeviceLibraries(*id, job.options, diagnostics) : std::nullopt;
  return libraries ? std::make_unique<Amd>(job, probes, std::move(*id), std::move(*libraries)) : nullptr;
}

std::vector<std::string> architectures(const Options& options, Diagnostics& diagnostics) {
  Diagnostics missing;
  std::vector<std::string> names = knownProcessors();
  llvm::erase_if(names, [&](const std::string& name) {
    std::optional<TargetId> id = parseTargetId(name, missing);
    return !id || !findDeviceLibraries(*id, options, missing);
  });
  if (names.empty()) {
    const Diagnostic& cause = missing.all().front();
    diagnostics.fail(Status::Missing, cause.rule, cause.message).notes = cause.notes;
  }
  return names;
}

}  // namespace oclc::targets::amd
