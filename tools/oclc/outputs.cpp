#include "outputs.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

#include "base/failure.hpp"
#include "bundle/artifact_kinds.hpp"
#include "compiler/all_architectures.hpp"
#include "compiler/bundling.hpp"
#include "files.hpp"
#include "planning.hpp"

namespace oclc::tool {
namespace {

namespace fs = std::filesystem;
using bundle::bundleExtension;

bool needsBundle(const compiler::Plan& plan, const Arguments& arguments) {
  return plan.targets.size() > 1 || plan.profiles.size() > 1 || !plan.variants.empty() ||
         arguments.has(Opt::tuning) || !plan.configs.empty() || compiler::namesAllArchitectures(plan) ||
         arguments.has(Opt::compress);
}

std::string defaultPath(const compiler::Plan& plan, const Arguments& arguments) {
  auto folder = arguments.value(Opt::output_dir);
  if (plan.common.goal == Goal::Preprocessed && !folder) return "-";
  bundle::ArtifactKind kind = plan.targets.empty() ? TargetName().kind : plan.targets.front().kind;
  std::string extension = plan.common.goal == Goal::Preprocessed ? ".i"
                          : needsBundle(plan, arguments)         ? bundleExtension
                                                                 : bundle::infoOf(kind).extension;
  return fs::path(folder.value_or("")) / (compiler::stemOf(plan.common.inputs.front()) + extension);
}

Output outputFrom(const Arguments& arguments, const std::vector<std::string>& inputs,
                  StandardInput& standardInput) {
  Output output{"", planFrom(arguments, inputs, standardInput)};
  output.path = arguments.value(Opt::o).value_or(defaultPath(output.plan, arguments));
  if (output.path.empty()) throw usageError("'-o' needs a file's name");
  checkNotOverwritten(inputs, {output.path});
  bool unnamed = output.path == "-" || output.path == "/dev/null";
  if (fs::path(output.path).extension() == bundleExtension ||
      (unnamed && needsBundle(output.plan, arguments)))
    compiler::planBundle(output.plan);
  else if (arguments.has(Opt::compress))
    throw usageError("--compress needs a bundle; end the output's name in .oclb");
  else
    compiler::planArtifact(output.plan, output.path);
  if (arguments.has(Opt::compress)) output.compression = bundle::Compression::Zstd;
  output.dependencyFile = dependencyFileFrom(arguments, output.path);
  output.entryFile = arguments.value(Opt::MJ);
  if (output.entryFile == "-") throw usageError("-MJ needs a file, beside which it writes a header");
  output.databaseFolder = arguments.value(Opt::compile_commands);
  output.tuningFile = arguments.value(Opt::tuning);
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
  if (output.tuningFile) files.push_back(*output.tuningFile);
  return files;
}

}  // namespace

void Output::write(const std::vector<Result>& results) const {
  // The dependency file goes first, so that a new output never stands beside an old one.
  if (dependencyFile) writeFile(dependencyFile->path, dependencyFile->text(dependenciesOf(*this, results)));
  if (plan.common.goal == Goal::BundleEntry)
    writeFile(path, compiler::bundleOf(plan, results, compression));
  else
    writeFile(path, results.front().bytes);
}

void Output::remove() const { removeOutput(path); }

std::vector<std::string> Output::files() const {
  if (dependencyFile) return {path, dependencyFile->path};
  return {path};
}

std::vector<Output> outputsFrom(const Arguments& arguments, StandardInput& standardInput) {
  std::vector<std::string> inputs = arguments.inputs();
  if (inputs.empty()) throw usageError("no input file; see 'oclc --help'");
  if (arguments.has(Opt::o) && arguments.has(Opt::output_dir))
    throw usageError("give either -o or --output-dir, not both");
  if (arguments.has(Opt::o)) {
    if (arguments.has(Opt::E) && inputs.size() > 1)
      throw usageError("-E cannot link several inputs into one output");
    return {outputFrom(arguments, inputs, standardInput)};
  }
  std::vector<Output> outputs;
  outputs.reserve(inputs.size());
  for (const std::string& input : inputs) outputs.push_back(outputFrom(arguments, {input}, standardInput));
  return outputs;
}

}  // namespace oclc::tool
