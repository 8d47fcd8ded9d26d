#include <llvm/ADT/StringExtras.h>

#include "base/failure.hpp"
#include "bundle/selection.hpp"
#include "bundle/variants.hpp"
#include "commands.hpp"
#include "compiler/bundling.hpp"
#include "console.hpp"
#include "files.hpp"
#include "inspect/contents.hpp"
#include "planning.hpp"
#include "run/render.hpp"

namespace oclc::tool {
namespace {

using device::ChosenDevice;

run::Size globalSize(const Arguments& arguments) {
  std::string text = arguments.value(Opt::global).value_or("");
  if (std::optional<run::Size> size = run::parseSize(text)) return *size;
  throw usageError("'oclc run' needs --global with a size, such as 1024 or 64x64" +
                   (text.empty() ? "" : ", not '" + text + "'"));
}

std::vector<run::Size> localSizes(const Arguments& arguments, const run::Size& global) {
  std::vector<run::Size> sizes;
  for (const std::string& list : arguments.values(Opt::local))
    for (llvm::StringRef text : llvm::split(list, ',')) {
      std::optional<run::Size> size = text == "auto" ? run::Size() : run::parseSize(text);
      if (!size || (!size->empty() && size->size() != global.size()))
        throw usageError("the local size '" + text.str() +
                         "' is neither auto nor a size with the dimensions of " + run::sizeText(global));
      sizes.push_back(*size);
    }
  if (sizes.empty()) sizes.emplace_back();
  return sizes;
}

run::SweepSettings sweepSettings(const Arguments& arguments) {
  run::SweepSettings settings;
  settings.global = globalSize(arguments);
  settings.repeats = arguments.positiveNumber(Opt::repeat).value_or(settings.repeats);
  settings.seconds = arguments.positiveNumber(Opt::timeout).value_or(Limits().seconds);
  if (auto text = arguments.value(Opt::tolerance);
      text && (!llvm::to_float(*text, settings.tolerance) || settings.tolerance < 0))
    throw usageError("'--tolerance' needs a number that is not negative, not '" + *text + "'");
  return settings;
}

/// Compiles source or SPIR-V for the device. Returns nothing after an error, which it has printed.
std::optional<std::string> compile(compiler::Plan plan, const device::Listing& listing,
                                   const ChosenDevice& chosen, const Arguments& arguments, Status& status) {
  const bundle::Device& device = chosen.device;
  if (plan.targets.empty()) {
    plan.targets = {inspect::targetThatKeeps(*plan.common.inputs.front().contents)};
    if (plan.targets.front().kind == bundle::ArtifactKind::Spirv && device.spirvVersions.empty())
      plan.targets = {*parseTargetName(suitableTargets(listing, chosen).front())};
  }
  for (TargetName& target : plan.targets)
    if (target.text == "device") target.argument = std::to_string(chosen.index);
  plan.profiles = {{device.name, "", device}};
  plan.common.goal = Goal::BundleEntry;
  plan.common.mustFitProfile = false;
  compiler::checkPlan(plan);

  std::vector<Result> results;
  scheduler::run(scheduler::JobList(plan), settingsFrom(arguments), [&](size_t, const Job&, Result result) {
    status = std::max(status, result.status);
    results.push_back(std::move(result));
  });
  printDiagnostics(results);
  if (status != Status::Done) return std::nullopt;
  return compiler::bundleOf(plan, results, bundle::Compression::None);
}

const bundle::Kernel& chooseKernel(const bundle::Reflection& reflection, const std::string& name) {
  std::vector<std::string> names;
  for (const bundle::Kernel& kernel : reflection.kernels) {
    if (kernel.name == name || (name.empty() && reflection.kernels.size() == 1)) return kernel;
    names.push_back(kernel.name);
  }
  throw usageError((name.empty() ? "choose a kernel with --kernel" : "there is no kernel '" + name + "'") +
                   "; the program has " + (names.empty() ? "none" : llvm::join(names, ", ")));
}

/// That of the artifact that the loader will take. Source may have none, and then another tells.
bundle::Reflection reflectionOf(const bundle::Reader& reader, const bundle::Overrides& overrides,
                                const bundle::Device& device) {
  bundle::Selection selection(reader, device, overrides);
  std::vector<const bundle::StoredArtifact*> candidates = selection.candidates();
  std::stable_partition(candidates.begin(), candidates.end(), [&](const bundle::StoredArtifact* stored) {
    return selection.misfit(*stored).empty();
  });
  for (const bundle::StoredArtifact* stored : candidates)
    if (bundle::Reflection reflection = reader.reflection(*stored); !reflection.kernels.empty())
      return reflection;
  return {};
}

const run::Value& outputNamed(const std::vector<run::Value>& values, const std::string& name) {
  std::vector<std::string> names;
  for (const run::Value& value : values) {
    if (value.writable && value.name == name) return value;
    if (value.writable) names.push_back(value.name);
  }
  throw usageError("'" + name + "' is no output; the kernel may write " +
                   (names.empty() ? "nothing" : llvm::join(names, ", ")));
}

/// The names and paths of --save.
std::vector<std::pair<std::string, std::string>> savesFrom(const Arguments& arguments) {
  std::vector<std::pair<std::string, std::string>> saves;
  for (const std::string& text : arguments.values(Opt::save)) {
    auto [name, path] = llvm::StringRef(text).split('=');
    if (path.empty() || path == "-") throw usageError("'--save " + text + "' is not NAME=FILE");
    saves.emplace_back(name, path);
  }
  return saves;
}

void sweepVariants(run::Sweep& sweep, const bundle::Reader& reader, compiler::Plan plan,
                   const Arguments& arguments) {
  const run::SweepSettings& settings = sweep.settings();
  std::vector<std::string> words = arguments.inputs();
  std::vector<std::string> read{words.front()};
  std::vector<std::string> written;
  for (const auto& save : savesFrom(arguments)) written.push_back(save.second);
  words.erase(words.begin());
  run::ValueSources sources{settings.global, arguments.positiveNumber(Opt::seed).value_or(1),
                            [&](const std::string& path) { return readFile(read.emplace_back(path)); }};
  // A bundle's own variants are swept too, unless the command line decides their macros.
  for (const bundle::VariantAxis& axis : axesOf(reader.program()))
    if (!bundle::findDefine(settings.defines, axis.name) &&
        llvm::none_of(plan.variants, [&](const auto& own) { return own.name == axis.name; }))
      plan.variants.push_back(axis);
  plan.targets = {TargetName()};

  for (size_t index = 0; index < compiler::countJobs(plan); ++index) {
    const Job job = compiler::jobOf(plan, index);
    bundle::Overrides overrides{{settings.defines, settings.options}};
    llvm::append_range(overrides.defines, job.variant);
    bundle::Reflection reflection = reflectionOf(reader, overrides, settings.device.device);
    const bundle::Kernel& kernel = chooseKernel(reflection, arguments.value(Opt::kernel).value_or(""));
    std::vector<run::Value> values = run::bindArguments(kernel, words, sources);
    checkOutputs(read, written);
    for (const std::string& name : arguments.values(Opt::print)) outputNamed(values, name);
    for (const auto& save : savesFrom(arguments)) outputNamed(values, save.first);
    sweep.run(job.variant, kernel, values, localSizes(arguments, settings.global));
  }
}

Status present(const run::Sweep& sweep, const Arguments& arguments) {
  bool forPrograms = arguments.has(Opt::json) || arguments.has(Opt::csv);
  if (const run::Trial* first = sweep.first()) {
    (forPrograms ? printMessage : print)(first->printed);
    for (const auto& [name, path] : savesFrom(arguments))
      writeFile(path, outputNamed(sweep.outputs(), name).bytes);
  }
  print(arguments.has(Opt::json)  ? run::sweepJson(sweep)
        : arguments.has(Opt::csv) ? run::sweepCsv(sweep)
                                  : run::sweepText(sweep, arguments.values(Opt::print)));

  Status status = Status::Done;
  for (const run::Trial& trial : sweep.trials()) {
    status = std::max(status, trial.status);
    for (Diagnostic diagnostic : trial.diagnostics) {
      if (sweep.trials().size() > 1) diagnostic.message = "with " + trial.label() + ": " + diagnostic.message;
      printDiagnostic(diagnostic);
    }
  }
  return status;
}

}  // namespace

Status runCommand(const Arguments& arguments) {
  if (arguments.inputs().empty()) throw usageError("no input file; see 'oclc run --help'");
  if (int(arguments.has(Opt::json)) + int(arguments.has(Opt::csv)) + int(arguments.has(Opt::print)) > 1)
    throw usageError("give only one of --json, --csv and --print");
  std::string path = arguments.inputs().front();
  run::SweepSettings settings = sweepSettings(arguments);
  localSizes(arguments, settings.global);
  StandardInput standardInput;
  compiler::Plan plan = planFrom(arguments, {path}, standardInput);
  std::optional<std::string>& contents = plan.common.inputs.front().contents;
  if (!contents) contents = readFile(path);
  bool isBundle = bundle::isBundle(*contents);
  if (isBundle && !plan.targets.empty())
    throw usageError(
        "the loader chooses among a bundle's targets; to make it take one, set OCLC_LOADER_FORCE");
  for (const Argument& argument : arguments.all())
    for (Opt early : {Opt::I, Opt::forced_include, Opt::cl_ext, Opt::spec, Opt::for_target, Opt::g})
      if (isBundle && argument.option == early)
        throw usageError("'" + argument.name + "' cannot change a bundle, which is already compiled");
  if (isBundle && arguments.value(Opt::O) == "0")
    throw usageError("'-O0' cannot change a bundle, which is already compiled");
  if (!isBundle && inspect::isBinary(*contents))
    throw usageError("'" + path +
                     "' does not describe its kernels' arguments; run its source, or a bundle that holds it");

  Diagnostics diagnostics;
  auto listing = device::listDevices(settings.seconds, diagnostics);
  auto chosen =
      listing ? chooseDevice(*listing, arguments.value(Opt::device).value_or(""), diagnostics) : std::nullopt;
  if (!chosen) return printDiagnostics(diagnostics);
  settings.device = *chosen;
  // Source is compiled with the options, and a bundle is asked for them.
  if (isBundle) {
    bundle::Settings request = compiler::settingsOf(optionsFrom(arguments));
    settings.defines = std::move(request.defines);
    settings.options = std::move(request.options);
  }

  Status status = Status::Done;
  std::optional<std::string> bytes =
      isBundle ? contents : compile(plan, *listing, *chosen, arguments, status);
  if (!bytes) return status;
  try {
    run::Sweep sweep(*bytes, settings);
    sweepVariants(sweep, bundle::Reader(*bytes), plan, arguments);
    return present(sweep, arguments);
  } catch (const bundle::ReadError& error) {
    throw Failure(Status::BadInput, "cannot read '" + path + "': " + error.what());
  }
}

}  // namespace oclc::tool
