#include "outputs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "failure.hpp"
#include "files.hpp"
#include "planning.hpp"

namespace oclc::tool {
namespace {

namespace fs = std::filesystem;
using bundle::ArtifactKind;

constexpr const char* bundleExtension = ".oclb";

struct Format {
  ArtifactKind kind;
  const char* extension;
  const char* target;
  bool isDefault;  ///< Whether the extension is enough to choose that target. If not, it is an example.
};

constexpr Format formats[] = {
    {ArtifactKind::Spirv, ".spv", "spirv", true},
    {ArtifactKind::Ptx, ".ptx", "ptx", true},
    {ArtifactKind::Cubin, ".cubin", "cubin:sm_90", false},
    {ArtifactKind::AmdCodeObject, ".hsaco", "amd:gfx1030", false},
    {ArtifactKind::DeviceBinary, ".bin", "device", false},
    {ArtifactKind::IntelZebin, ".bin", "intel:tgllp", false},
    {ArtifactKind::Source, ".cl", "source", false},
};

const Format* formatOf(const fs::path& path) {
  const Format* found = std::find_if(std::begin(formats), std::end(formats), [&](const Format& format) {
    return path.extension() == format.extension;
  });
  return found == std::end(formats) ? nullptr : found;
}

std::string extensionOf(ArtifactKind kind) {
  return std::find_if(std::begin(formats), std::end(formats),
                      [&](const Format& format) { return format.kind == kind; })
      ->extension;
}

std::string stemOf(const Input& input) {
  return input.path == "-" ? "stdin" : fs::path(input.path).stem().string();
}

bool needsBundle(const scheduler::Plan& plan, const Arguments& arguments) {
  return plan.targets.size() > 1 || plan.profiles.size() > 1 || !plan.variants.empty() ||
         arguments.has(Opt::compress);
}

std::string defaultPath(const scheduler::Plan& plan, const Arguments& arguments) {
  auto folder = arguments.value(Opt::output_dir);
  if (plan.common.goal == Goal::Preprocessed && !folder) return "-";
  std::string extension = plan.common.goal == Goal::Preprocessed ? ".i"
                          : needsBundle(plan, arguments)         ? bundleExtension
                          : plan.targets.empty()                 ? ".spv"
                                                                 : extensionOf(plan.targets.front().kind);
  return fs::path(folder.value_or("")) / (stemOf(plan.common.inputs.front()) + extension);
}

void planBundle(scheduler::Plan& plan) {
  Job& job = plan.common;
  if (job.goal != Goal::Program) throw usageError("neither -c nor -E makes a bundle");
  job.goal = Goal::BundleEntry;
  if (plan.targets.empty()) {
    plan.targets.push_back(*parseTargetName("spirv"));
    // A driver builds source from one text, so linked inputs and SPIR-V have none.
    if (job.inputs.size() == 1 && fs::path(job.inputs.front().path).extension() != ".spv")
      plan.targets.push_back(*parseTargetName("source"));
  }
  checkPlan(plan);
  job.shipsSource = std::any_of(plan.targets.begin(), plan.targets.end(),
                                [](const TargetName& target) { return target.kind == ArtifactKind::Source; });
}

void planArtifact(scheduler::Plan& plan, const std::string& path) {
  if (scheduler::countJobs(plan) > 1)
    throw usageError("several targets, variants or profiles need a bundle; end the output's name in .oclb");
  const Format* format = plan.common.goal == Goal::Preprocessed ? nullptr : formatOf(path);
  if (plan.targets.empty()) {
    if (format && !format->isDefault)
      throw usageError("a " + std::string(format->extension) + " file needs a target, such as --target " +
                       format->target);
    plan.targets.push_back(*parseTargetName(format ? format->target : "spirv"));
  }
  const TargetName& target = plan.targets.front();
  std::string expected = extensionOf(target.kind);
  if (format && format->extension != std::string(".bin") && format->extension != expected)
    throw usageError("the target '" + target.text + "' makes a " + expected + " file, not '" + path + "'");
  if (plan.common.goal == Goal::Object && target.kind != ArtifactKind::Spirv)
    throw usageError("-c makes SPIR-V, not '" + path + "'");
}

Output outputFrom(const Arguments& arguments, const std::vector<std::string>& inputs) {
  Output output{"", planFrom(arguments, inputs)};
  output.path = arguments.value(Opt::o).value_or(defaultPath(output.plan, arguments));
  if (output.path.empty()) throw usageError("'-o' needs a file's name");
  checkNotOverwritten(inputs, {output.path});
  bool unnamed = output.path == "-" || output.path == "/dev/null";
  if (fs::path(output.path).extension() == bundleExtension ||
      (unnamed && needsBundle(output.plan, arguments)))
    planBundle(output.plan);
  else if (arguments.has(Opt::compress))
    throw usageError("--compress needs a bundle; end the output's name in .oclb");
  else
    planArtifact(output.plan, output.path);
  if (arguments.has(Opt::compress)) output.compression = bundle::Compression::Zstd;
  output.dependencyFile = dependencyFileFrom(arguments, output.path);
  return output;
}

std::vector<std::string> dependenciesOf(const Output& output, const std::vector<Result>& results) {
  std::vector<std::string> files;
  std::set<std::string> seen;
  for (const Result& result : results)
    for (const std::string& file : result.dependencies)
      if (seen.insert(file).second) files.push_back(file);
  std::error_code ignored;
  for (const Profile& profile : output.plan.profiles)
    if (fs::is_regular_file(profile.argument, ignored)) files.push_back(profile.argument);
  return files;
}

}  // namespace

std::string bundleOf(const Output& output, const std::vector<Result>& results) {
  const Job& job = output.plan.common;
  std::vector<bundle::Entry> entries;
  entries.reserve(results.size());
  for (const Result& result : results) entries.push_back({result.artifact, result.bytes});
  return bundle::write({stemOf(job.inputs.front()), driverOptions(job.options), job.options.defines,
                        output.plan.variants, job.options.specConstants},
                       entries, output.compression);
}

void Output::write(const std::vector<Result>& results) const {
  // The dependency file goes first, so that a new output never stands beside an old one.
  if (dependencyFile) writeFile(dependencyFile->path, dependencyFile->text(dependenciesOf(*this, results)));
  if (plan.common.goal == Goal::BundleEntry)
    writeFile(path, bundleOf(*this, results));
  else
    writeFile(path, results.front().bytes);
}

void Output::remove() const { removeOutput(path); }

std::vector<std::string> Output::files() const {
  if (dependencyFile) return {path, dependencyFile->path};
  return {path};
}

std::vector<Output> outputsFrom(const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.inputs();
  if (inputs.empty()) throw usageError("no input file; see 'oclc --help'");
  if (arguments.has(Opt::o) && arguments.has(Opt::output_dir))
    throw usageError("give either -o or --output-dir, not both");
  if (arguments.has(Opt::o)) {
    if (arguments.has(Opt::E) && inputs.size() > 1)
      throw usageError("-E cannot link several inputs into one output");
    return {outputFrom(arguments, inputs)};
  }
  std::vector<Output> outputs;
  outputs.reserve(inputs.size());
  for (const std::string& input : inputs) outputs.push_back(outputFrom(arguments, {input}));
  return outputs;
}

}  // namespace oclc::tool
