#include <llvm/ADT/StringExtras.h>

#include <chrono>
#include <filesystem>

#include "base/failure.hpp"
#include "bundle/reader.hpp"
#include "commands.hpp"
#include "compiler/compiler.hpp"
#include "console.hpp"
#include "files.hpp"
#include "inspect/contents.hpp"
#include "job/command.hpp"
#include "job/tuning_file.hpp"
#include "planning.hpp"
#include "reporter.hpp"
#include "run/npy.hpp"
#include "run/render.hpp"
#include "run_candidates.hpp"

namespace oclc::tool {
namespace {

using device::ChosenDevice;
using Builds = std::vector<CandidateMaker::Build>;

std::vector<run::Expectation> expectationsFrom(const Arguments& arguments) {
  std::vector<run::Expectation> expectations;
  for (const auto& [name, written] : namedFiles(arguments, Opt::expect)) {
    auto [path, isNpy] = splitNpy(written);
    run::Expectation& expected = expectations.emplace_back(run::Expectation{name, path, readFile(path)});
    try {
      if (isNpy) expected.array = run::readNpy(expected.bytes);
    } catch (const Failure& failure) {
      throw usageError("cannot read '" + path + "' as NumPy's array: " + failure.what());
    }
  }
  return expectations;
}

run::SweepSettings sweepSettings(const Arguments& arguments) {
  run::SweepSettings settings;
  settings.repeats =
      arguments.positiveNumber(Opt::repeat).value_or(arguments.has(Opt::check_bounds) ? 1 : settings.repeats);
  settings.seconds = arguments.positiveNumber(Opt::timeout).value_or(Limits().seconds);
  settings.workers = settingsFrom(arguments).workers;
  settings.expectations = expectationsFrom(arguments);
  if (auto text = arguments.value(Opt::tolerance);
      text && (!llvm::to_float(*text, settings.tolerance) || !(settings.tolerance >= 0)))
    throw usageError("'--tolerance' needs a number that is not negative, not '" + *text + "'");
  return settings;
}

void checkInput(const compiler::Plan& plan, const Arguments& arguments) {
  const auto& [path, contents, defines, folders] = plan.common.inputs.front();
  if (arguments.has(Opt::check_bounds) &&
      inspect::targetThatKeeps(*contents).kind != bundle::ArtifactKind::Source)
    throw usageError("--check-bounds compiles its checks into source, which '" + path + "' is not");
  if (!bundle::isBundle(*contents)) {
    if (inspect::isBinary(*contents))
      throw usageError(
          "'" + path +
          "' does not describe its kernels' arguments; run its source, or a bundle that holds it");
    return;
  }
  if (!plan.targets.empty())
    throw usageError(
        "the loader chooses among a bundle's targets; to make it take one, set OCLC_LOADER_FORCE");
  for (const Argument& argument : arguments.all())
    for (Opt early :
         {Opt::I, Opt::forced_include, Opt::cl_ext, Opt::spec, Opt::for_target, Opt::g, Opt::check_bounds})
      if (argument.option == early)
        throw usageError("'" + argument.name + "' cannot change a bundle, which is already compiled");
  if (arguments.value(Opt::O) == "0")
    throw usageError("'-O0' cannot change a bundle, which is already compiled");
}

/// A driver that builds the source would see no checks.
TargetName targetWithChecks(const bundle::Device& device, const std::vector<std::string>& suitable) {
  for (const char* family : {"ptx:", "spirv", "amd:"})
    for (const std::string& target : suitable)
      if (target.rfind(family, 0) == 0) return *parseTargetName(target);
  throw Failure(Status::Missing, "--check-bounds needs a device that takes SPIR-V or PTX, and '" +
                                     device.name + "' takes neither; 'oclc devices' lists the others");
}

/// For source or SPIR-V.
void planForDevice(compiler::Plan& plan, const device::Listing& listing, const ChosenDevice& chosen) {
  const bundle::Device& device = chosen.device;
  const bool checksBounds = plan.common.options.checksBounds;
  if (plan.targets.empty() && checksBounds)
    plan.targets = {targetWithChecks(device, suitableTargets(listing, chosen))};
  if (plan.targets.empty()) {
    plan.targets = {inspect::targetThatKeeps(*plan.common.inputs.front().contents)};
    if (plan.targets.front().kind == bundle::ArtifactKind::Spirv && device.spirvVersions.empty())
      plan.targets = {*parseTargetName(suitableTargets(listing, chosen).front())};
  }
  for (TargetName& target : plan.targets) {
    if (target.text == "device") target.argument = std::to_string(chosen.index);
    if (checksBounds &&
        (target.kind == bundle::ArtifactKind::Source || target.kind == bundle::ArtifactKind::DeviceBinary))
      throw usageError("--check-bounds cannot serve the target '" + target.text +
                       "', whose source the driver compiles");
  }
  plan.profiles = {{device.name, "", device}};
  plan.common.goal = Goal::BundleEntry;
  plan.common.mustFitProfile = false;
  compiler::checkTargets(plan);
}

std::optional<std::string> textIfThere(const std::optional<std::string>& path) {
  if (!path) return std::nullopt;
  return system::isFile(*path) ? readText(*path) : "";
}

/// Goes through the space until its end or that of the time budget. Returns how many variants that were.
size_t sweepSpace(run::Sweep& sweep, CandidateMaker& maker, const Arguments& arguments, Builds& builds) {
  using Clock = std::chrono::steady_clock;
  const std::optional<unsigned> budget = arguments.positiveNumber(Opt::time_budget);
  const size_t total = maker.space().size();
  Clock::time_point last = Clock::now();
  Clock::duration spent{};
  size_t done = 0;
  while (done < total) {
    const std::vector<run::Candidate> batch =
        maker.make(done, std::max(sweep.settings().workers, 4U), builds);
    for (llvm::ArrayRef<run::Candidate> rest = batch; !rest.empty();) {
      size_t resumed = sweep.countResumed();
      bool hadReference = sweep.hasSoundReference();
      size_t count = sweep.advance(rest);
      rest = rest.drop_front(count);
      done += count;
      // Catching up with the journal is free, or a run with the same budget would never get beyond it.
      Clock::time_point before = std::exchange(last, Clock::now());
      bool isCatchingUp = resumed != sweep.countResumed() ||
                          (arguments.has(Opt::resume) && hadReference != sweep.hasSoundReference());
      if (!isCatchingUp) spent += last - before;
      if (budget && spent >= std::chrono::seconds(*budget)) {
        builds.resize(done * batch.front().programs.size());
        return done;
      }
      std::vector<const run::Trial*> leaders = leadersOf(sweep.trials());
      showLongProgress(done, total, leaders.empty() ? "" : "best so far: " + leaders.front()->label());
    }
  }
  return done;
}

/// Gives each build what its trials found, and shows all of it.
void report(const run::Sweep& sweep, Builds&& builds, const std::string& command, Reporter& reporter) {
  std::map<std::pair<std::string, std::string>, std::vector<const run::Trial*>> trialsOf;
  for (const run::Trial& trial : sweep.trials()) {
    run::Variant defined;
    llvm::copy_if(trial.variant, std::back_inserter(defined),
                  [](const auto& define) { return define.value.has_value(); });
    trialsOf[{bundle::describe(defined), trial.target}].push_back(&trial);
  }
  std::vector<Result> results;
  bool hasTargets = !sweep.trials().front().target.empty();
  for (auto& [job, result] : builds) {
    for (const run::Trial* trial :
         trialsOf[{bundle::describe(job.variant), hasTargets ? job.target.text : ""}]) {
      result.status = std::max(result.status, trial->status);
      for (Diagnostic diagnostic : trial->diagnostics) {
        if (sweep.trials().size() > 1 && !diagnostic.location.line)
          diagnostic.message = "with " + trial->label() + ": " + diagnostic.message;
        compiler::addSourceLine(diagnostic, job, *llvm::vfs::getRealFileSystem());
        result.diagnostics.push_back(std::move(diagnostic));
      }
    }
    reporter.addRun(job, result, command);
    results.push_back(std::move(result));
  }
  reporter.showDiagnostics(results);
}

void present(const run::Sweep& sweep, const Arguments& arguments, const Reporter& reporter) {
  bool forPrograms = arguments.has(Opt::json) || arguments.has(Opt::csv);
  if (const auto& first = sweep.reference()) {
    forPrograms ? printMessage(first->trial.printed) : reporter.show(first->trial.printed);
    for (const auto& [name, written] : namedFiles(arguments, Opt::save)) {
      auto [path, isNpy] = splitNpy(written);
      for (const run::Value& output : first->outputs)
        if (output.name == name) writeFile(path, isNpy ? run::writeNpy(output) : output.bytes);
    }
  }
  if (forPrograms)
    print(arguments.has(Opt::json) ? run::sweepJson(sweep) : run::sweepCsv(sweep));
  else
    reporter.show(run::sweepText(sweep, arguments.values(Opt::print)));
}

void saveTuning(const run::Sweep& sweep, const std::string& program, const std::string& path,
                Reporter& reporter) {
  std::vector<const run::Trial*> leaders = leadersOf(sweep.trials());
  if (leaders.empty())
    return reporter.fail(Status::BadInput, "tuning",
                         "no combination was right, so '" + path + "' stays as it is");
  const run::Trial& best = *leaders.front();
  const bundle::Device& device = sweep.settings().device.device;
  // It is read again, for another device's run may have added to it in the meantime.
  std::vector<TunedKernel> entries = parseTuning(*textIfThere(path), path);
  putTuning(entries, {program, sweep.kernel(), device.name, device.type, device.architecture, device.vendor,
                      best.variant, best.local, best.median()});
  writeFile(path, tuningDocument(entries));
}

}  // namespace

Status runCommand(const Arguments& arguments) {
  if (arguments.inputs().empty()) throw usageError("no input file; see 'oclc run --help'");
  if (int(arguments.has(Opt::json)) + int(arguments.has(Opt::csv)) + int(arguments.has(Opt::print)) > 1)
    throw usageError("give only one of --json, --csv and --print");
  const std::optional<std::string> tuningPath = arguments.value(Opt::save_tuning);
  if (tuningPath && arguments.has(Opt::check_bounds))
    throw usageError("--check-bounds changes the kernel's time, so it cannot go with --save-tuning");
  const std::string path = arguments.inputs().front();
  run::SweepSettings settings = sweepSettings(arguments);
  StandardInput standardInput;
  compiler::Plan plan = planFrom(arguments, {path}, standardInput, compiler::Combinations::Chosen);
  plan.common.options.checksBounds = arguments.has(Opt::check_bounds);
  std::optional<std::string>& contents = plan.common.inputs.front().contents;
  if (!contents) contents = readFile(path);
  checkInput(plan, arguments);

  std::vector<std::string> read{path};
  for (const run::Expectation& expected : settings.expectations) read.push_back(expected.path);
  std::vector<std::string> written;
  for (const auto& save : namedFiles(arguments, Opt::save)) written.push_back(splitNpy(save.second).first);
  for (Opt option : {Opt::save_tuning, Opt::resume})
    if (auto file = arguments.value(option)) written.push_back(*file);
  if (arguments.has(Opt::json) || arguments.has(Opt::csv)) written.emplace_back("-");
  Reporter reporter(arguments, read, written);
  if (tuningPath) {
    parseTuning(*textIfThere(tuningPath), *tuningPath);
    // The sweep may take hours.
    if (auto folder = std::filesystem::path(*tuningPath).parent_path(); !folder.empty()) createFolder(folder);
  }

  Diagnostics diagnostics;
  auto listing = device::listDevices(settings.seconds, diagnostics);
  auto chosen =
      listing ? chooseDevice(*listing, arguments.value(Opt::device).value_or(""), diagnostics) : std::nullopt;
  if (!chosen) return printDiagnostics(diagnostics);
  settings.device = *chosen;
  // Source is compiled with the options, and a bundle is asked for them.
  if (bundle::isBundle(*contents)) {
    bundle::Settings request = compiler::settingsOf(optionsFrom(arguments));
    settings.defines = std::move(request.defines);
    settings.options = std::move(request.options);
  } else {
    planForDevice(plan, *listing, *chosen);
  }

  try {
    CandidateMaker maker(arguments, std::move(plan), settings, written);
    std::optional<run::Journal> journal;
    if (auto text = textIfThere(arguments.value(Opt::resume)))
      journal.emplace(*arguments.value(Opt::resume), *text);
    run::Sweep sweep(settings, std::move(journal));
    Builds builds;
    size_t tried = sweepSpace(sweep, maker, arguments, builds);
    sweep.runFinal();
    present(sweep, arguments, reporter);
    report(sweep, std::move(builds), "oclc run " + joinCommand(arguments.words()), reporter);
    if (size_t resumed = sweep.countResumed())
      printDiagnostic({Severity::Note,
                       {},
                       std::to_string(resumed) + (resumed == 1 ? " variant's" : " variants'") +
                           " results are from an earlier run"});
    if (tried < maker.space().size())
      printDiagnostic({Severity::Note,
                       {},
                       "the time budget allowed " + std::to_string(tried) + " of " +
                           std::to_string(maker.space().size()) + " variants"});
    if (tuningPath) saveTuning(sweep, maker.programName(), *tuningPath, reporter);
    return reporter.finish();
  } catch (const bundle::ReadError& error) {
    throw Failure(Status::BadInput, "cannot read '" + path + "': " + error.what());
  }
}

}  // namespace oclc::tool
