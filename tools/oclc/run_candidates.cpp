#include "run_candidates.hpp"

#include <llvm/ADT/StringExtras.h>

#include <deque>

#include "bundle/selection.hpp"
#include "bundle/tuning.hpp"
#include "bundle/variants.hpp"
#include "compiler/bundling.hpp"
#include "files.hpp"
#include "inspect/text.hpp"
#include "planning.hpp"
#include "run/arguments.hpp"

namespace oclc::tool {
namespace {

run::Size globalSize(const Arguments& arguments, const run::Macros& macros) {
  std::string text = arguments.value(Opt::global).value_or("");
  try {
    return run::parseSize(text, macros);
  } catch (const Failure& failure) {
    throw usageError("'oclc run' needs --global with a size, such as 1024 or 64x64" +
                     (text.empty() ? "" : ", not '" + text + "': " + failure.what()));
  }
}

std::vector<run::Size> localSizes(const Arguments& arguments, const run::Macros& macros,
                                  const run::Size& global) {
  std::vector<run::Size> sizes;
  for (const std::string& list : arguments.values(Opt::local))
    for (llvm::StringRef text : llvm::split(list, ',')) {
      try {
        run::Size size = text == "auto" ? run::Size() : run::parseSize(text, macros);
        if (!size.empty() && size.size() != global.size())
          throw usageError("it has " + std::to_string(size.size()));
        if (!llvm::is_contained(sizes, size)) sizes.push_back(size);
      } catch (const Failure& failure) {
        throw usageError("the local size '" + text.str() +
                         "' is neither auto nor a size with the dimensions of " + run::sizeText(global) +
                         ": " + failure.what());
      }
    }
  if (sizes.empty()) sizes.emplace_back();
  return sizes;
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

void checkIsOutput(const std::vector<run::Value>& values, const std::string& name) {
  std::vector<std::string> names;
  for (const run::Value& value : values)
    if (value.writable) names.push_back(value.name);
  if (!llvm::is_contained(names, name))
    throw usageError("'" + name + "' is no output; the kernel may write " +
                     (names.empty() ? "nothing" : llvm::join(names, ", ")));
}

/// A target that is not for the device is no fault where another is.
void skipMisfits(std::vector<run::Program>& programs, const std::vector<std::string>& misfits) {
  auto runs = [&](const run::Program& program) {
    return program.start.ran() && misfits[&program - programs.data()].empty();
  };
  if (llvm::none_of(programs, runs)) return;
  for (auto [program, misfit] : llvm::zip(programs, misfits))
    if (!misfit.empty())
      program.start.fail(run::Outcome::Skipped, Status::Done,
                         {{Severity::Warning, {}, "it is not run: " + misfit, "misfit"}});
}

}  // namespace

std::vector<std::pair<std::string, std::string>> namedFiles(const Arguments& arguments, Opt option) {
  std::vector<std::pair<std::string, std::string>> files;
  for (const Argument& argument : arguments.all()) {
    if (argument.option != option) continue;
    auto [name, path] = llvm::StringRef(argument.value).split('=');
    if (std::string plain = splitNpy(path.str()).first; plain.empty() || plain == "-")
      throw usageError("'" + argument.name + " " + argument.value + "' is not NAME=FILE");
    files.emplace_back(name, path);
  }
  return files;
}

std::pair<std::string, bool> splitNpy(const std::string& path) {
  llvm::StringRef rest = path;
  bool isNpy = rest.consume_front("npy:");
  return {rest.str(), isNpy};
}

CandidateMaker::CandidateMaker(const Arguments& arguments, compiler::Plan plan,
                               const run::SweepSettings& settings, std::vector<std::string> written)
    : arguments_(arguments), plan_(std::move(plan)), settings_(settings), written_(std::move(written)) {
  const Input& input = plan_.common.inputs.front();
  programName_ = compiler::stemOf(input);
  if (bundle::isBundle(*input.contents)) {
    bundle_ =
        std::make_shared<std::string>(*std::exchange(plan_.common.inputs.front().contents, std::nullopt));
    takeBundleMacros();
  }
  llvm::append_range(fixed_, allDefines(plan_.common));
  space_.emplace(plan_.variants, arguments.values(Opt::where), fixed_);
  if (arguments.has(Opt::time_budget)) space_->shuffle(arguments.positiveNumber(Opt::seed).value_or(1));

  run::Size first = globalSize(arguments, macrosOf((*space_)[0]));
  localSizes(arguments, macrosOf((*space_)[0]), first);
  run::Macros unvaried = fixed_;
  for (const bundle::VariantAxis& axis : plan_.variants)
    if (axis.values.size() == 1)
      unvaried.push_back({axis.name, axis.values.front()});
    else
      plan_.common.variedMacros.push_back(axis.name);
  try {
    commonGlobal_ = globalSize(arguments, unvaried);
  } catch (const Failure&) {
    if (space_->size() == 1) commonGlobal_ = first;
  }
}

/// A bundle's variants are swept too, unless the command line or the bundle's tuning decides their macros.
void CandidateMaker::takeBundleMacros() {
  const bundle::Reader reader(*bundle_);
  const bundle::Program& program = reader.program();
  programName_ = program.name;
  fixed_ = program.defines;
  std::vector<bundle::Define> named = settings_.defines;
  for (const bundle::VariantAxis& axis : plan_.variants) named.push_back({axis.name});
  const bundle::Tuning* tuning = chooseTuning(reader, settings_.device.device, named);
  if (tuning) tunedSizes_ = tuning->localSizes;
  for (const bundle::VariantAxis& axis : axesOf(program)) {
    if (bundle::findDefine(named, axis.name)) continue;
    if (program.tunings.empty() || !bundle::findDefine(program.tunings.front().variant, axis.name)) {
      plan_.variants.push_back(axis);
      continue;
    }
    const bundle::Define* tuned = tuning ? bundle::findDefine(tuning->variant, axis.name) : nullptr;
    if (const bundle::Define chosen = tuned ? *tuned : choicesOf(axis).front(); chosen.value)
      plan_.variants.push_back({axis.name, {*chosen.value}});
    else
      fixed_.push_back(chosen);
  }
}

run::Macros CandidateMaker::macrosOf(const run::Variant& variant) const {
  run::Macros macros = fixed_;
  llvm::append_range(macros, variant);
  return macros;
}

compiler::Plan CandidateMaker::planOf(const run::Variant& variant, const TargetName& target) const {
  compiler::Plan plan = plan_;
  plan.targets = {target};
  plan.optionalTargets.clear();
  plan.variants.clear();
  for (const bundle::Define& define : variant)
    if (define.value) plan.variants.push_back({define.name, {*define.value}});
  return plan;
}

std::vector<run::Candidate> CandidateMaker::make(size_t first, size_t count, std::vector<Build>& builds) {
  std::vector<run::Candidate> candidates(std::min(count, space_->size() - first));
  const std::vector<TargetName> targets = bundle_ ? std::vector<TargetName>(1) : plan_.targets;
  std::deque<compiler::Plan> plans;
  std::vector<run::Program*> programs;
  scheduler::JobList jobs;
  for (run::Candidate& candidate : candidates) {
    const run::Variant variant = (*space_)[first++];
    for (const TargetName& target : targets) {
      candidate.programs.push_back({{variant, targets.size() > 1 ? target.text : ""}, bundle_});
      jobs.add(plans.emplace_back(planOf(variant, target)));
    }
    for (run::Program& program : candidate.programs) programs.push_back(&program);
  }

  auto take = [&](size_t index, const Job& job, Result result) {
    if (result.status != Status::Done)
      programs[index]->start.fail(run::Outcome::NotCompiled, result.status, {});
    else if (!bundle_)
      programs[index]->bundle = std::make_shared<std::string>(
          compiler::bundleOf(plans[index], {result}, bundle::Compression::None));
    result.bytes = {};
    result.artifact.assumptions = {};
    Job& kept = builds.emplace_back(job, std::move(result)).first;
    kept.profile.reset();
    if (kept.inputs.front().path != "-") kept.inputs.front().contents.reset();
    if (bundle_) kept.target.text = "bundle";
  };
  if (bundle_)
    for (size_t index = 0; index < jobs.size(); ++index) take(index, jobs[index], {});
  else
    scheduler::run(jobs, settingsFrom(arguments_), take);

  for (run::Candidate& candidate : candidates) {
    bool isFirst = !lastInputs_;
    try {
      bind(candidate);
    } catch (const Failure& failure) {
      if (isFirst) throw;
      if (candidate.locals.empty()) candidate.locals.emplace_back();
      for (run::Program& program : candidate.programs)
        if (program.start.ran())
          program.start.fail(run::Outcome::Refused, Status::BadInput,
                             {{Severity::Error, {}, failure.what(), "launch"}});
    }
  }
  return candidates;
}

/// By the artifact that the loader will take. Source may have no reflection, and then another tells.
void CandidateMaker::describe(run::Program& program, std::string& misfit) const {
  const bundle::Reader reader(*program.bundle);
  bundle::Overrides overrides{{settings_.defines, settings_.options}};
  llvm::append_range(overrides.defines, program.start.variant);
  const bundle::Selection selection(reader, settings_.device.device, overrides);
  std::vector<const bundle::StoredArtifact*> ranked = selection.candidates();
  std::stable_partition(ranked.begin(), ranked.end(),
                        [&](const auto* stored) { return selection.misfit(*stored).empty(); });
  if (!ranked.empty()) misfit = selection.misfit(*ranked.front());
  // A tuned bundle lacks most combinations, and its source serves those.
  for (const bundle::StoredArtifact& stored : reader.artifacts()) ranked.push_back(&stored);
  bundle::Reflection reflection;
  for (const bundle::StoredArtifact* stored : ranked)
    if (reflection.kernels.empty()) reflection = reader.reflection(*stored);

  program.kernel = chooseKernel(reflection, arguments_.value(Opt::kernel).value_or(""));
  if (!plan_.common.options.checksBounds) return;
  program.checks = bounds::mapOf(ranked.front()->summary).at(program.kernel.name);
  program.kernel.arguments.pop_back();
}

void CandidateMaker::bind(run::Candidate& candidate) {
  const run::Macros macros = macrosOf(candidate.programs.front().start.variant);
  const run::Size global = globalSize(arguments_, macros);
  candidate.locals = localSizes(arguments_, macros, global);
  std::vector<std::string> misfits;
  for (run::Program& program : candidate.programs) {
    std::string& misfit = misfits.emplace_back();
    program.start.global = global;
    if (!program.start.ran()) continue;
    describe(program, misfit);
    program.inputs = inputsFor(program);
    for (const auto& [kernel, lengths] : tunedSizes_)
      if (!arguments_.has(Opt::local) && kernel == program.kernel.name && lengths.size() == global.size())
        candidate.locals = {{lengths.begin(), lengths.end()}};
  }
  skipMisfits(candidate.programs, misfits);
}

std::shared_ptr<const run::Inputs> CandidateMaker::inputsFor(const run::Program& program) {
  std::vector<std::string> words = arguments_.inputs();
  std::vector<std::string> read{words.front()};
  words.erase(words.begin());
  const run::Macros macros = macrosOf(program.start.variant);

  // A word may name a variant macro itself, or through the value of another macro.
  std::string mentions = llvm::join(words, " ");
  for (const bundle::Define& define : macros) mentions += " " + define.value.value_or("");
  std::string key = inspect::signature(program.kernel);
  for (const bundle::Argument& argument : program.kernel.arguments)
    key += argument.baseType + std::to_string(argument.size);
  for (const bundle::Define& define : program.start.variant)
    if (llvm::StringRef(mentions).contains(define.name)) key += bundle::describe(define) + '\0';
  if (lastInputs_ && key == lastInputsKey_) return lastInputs_;

  run::ValueSources sources{commonGlobal_, macros, arguments_.positiveNumber(Opt::seed).value_or(1),
                            [&](const std::string& path) { return readFile(read.emplace_back(path)); }};
  std::vector<run::Value> values = run::bindArguments(program.kernel, words, sources);
  checkOutputs(read, written_);
  for (const std::string& name : arguments_.values(Opt::print)) checkIsOutput(values, name);
  for (Opt option : {Opt::save, Opt::expect})
    for (const auto& file : namedFiles(arguments_, option)) checkIsOutput(values, file.first);
  lastInputsKey_ = key;
  return lastInputs_ = std::make_shared<run::Inputs>(std::move(values));
}

}  // namespace oclc::tool
