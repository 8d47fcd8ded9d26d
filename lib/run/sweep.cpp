#include "run/sweep.hpp"

#include <llvm/ADT/STLExtras.h>

#include "bundle/build_options.hpp"
#include "bundle/checksum.hpp"

namespace oclc::run {
namespace {

// Each process holds a context and all the buffers.
constexpr size_t mostBenches = 4;
constexpr size_t mostBytesTogether = size_t{512} << 20;

constexpr size_t mostFinalists = 4;

const Value* outputNamed(const std::vector<Value>& outputs, const std::string& name) {
  auto found = llvm::find_if(outputs, [&](const Value& output) { return output.name == name; });
  return found == outputs.end() ? nullptr : &*found;
}

size_t bytesOf(const Candidate& candidate) {
  size_t bytes = 0;
  for (const Program& program : candidate.programs)
    if (program.inputs) bytes = std::max(bytes, program.inputs->totalBytes());
  return bytes;
}

/// Whether damage that an earlier kernel did to the process could explain it.
bool isSuspect(const Trial& trial) {
  return trial.outcome == Outcome::Crashed || trial.outcome == Outcome::Wrong ||
         trial.outcome == Outcome::Differs;
}

}  // namespace

/// One candidate on one bench. Its programs vary faster than its local sizes.
struct Sweep::Lane {
  const Candidate& candidate;
  Bench& bench;
  uint64_t key;
  std::vector<Trial> trials;
  std::optional<Sample> ofFirstTarget;  ///< At the current local size.

  size_t countTrials() const { return candidate.programs.size() * candidate.locals.size(); }
  const Program& program() const { return candidate.programs[trials.size() % candidate.programs.size()]; }

  Trial nextTrial() const {
    Trial trial = program().start;
    trial.local = candidate.locals[trials.size() / candidate.programs.size()];
    const auto& required = program().kernel.requiredWorkGroupSize;
    if (trial.local.empty() && required[0] != 0)
      trial.local.assign(required.begin(), required.begin() + trial.global.size());
    return trial;
  }
};

Sweep::Sweep(SweepSettings settings, std::optional<Journal> journal)
    : settings_(std::move(settings)), journal_(std::move(journal)) {}

/// Of everything that the candidate's trials depend on, but for the reference.
uint64_t Sweep::keyOf(const Candidate& candidate) const {
  using bundle::checksum;
  using std::to_string;
  const bundle::Device& device = settings_.device.device;
  std::vector<std::string> parts{
      device.platform,
      device.name,
      device.driverVersion,
      device.instructionSet,
      bundle::describe(bundle::Settings{settings_.defines, settings_.options}),
      to_string(settings_.repeats),
      to_string(settings_.seconds),
      {reinterpret_cast<const char*>(&settings_.tolerance), sizeof settings_.tolerance}};
  for (const Expectation& expected : settings_.expectations)
    parts.push_back(expected.output + to_string(checksum(expected.bytes)));
  for (const Size& local : candidate.locals) parts.push_back(sizeText(local));
  for (const Program& program : candidate.programs) {
    parts.insert(parts.end(), {program.start.label(), sizeText(program.start.global), program.kernel.name});
    if (program.inputs)
      parts.insert(parts.end(), {to_string(checksum(*program.bundle)), to_string(program.inputs->hash())});
  }
  std::string text;
  for (const std::string& part : parts) text += part + '\0';
  return checksum(text);
}

size_t Sweep::advance(llvm::ArrayRef<Candidate> candidates) {
  // The journal has no outputs, so the reference is always run.
  size_t width = journal_ && !hasSoundReference() ? 1 : std::min<size_t>(settings_.workers, mostBenches);
  std::vector<Lane> lanes;
  size_t bytes = 0;
  for (const Candidate& candidate : candidates.take_front(width)) {
    uint64_t key = journal_ ? keyOf(candidate) : 0;
    const std::vector<Trial>* known =
        journal_ && hasSoundReference() ? journal_->find(key + 3 * referenceKey_) : nullptr;
    bytes += bytesOf(candidate);
    if (!lanes.empty() && (known || bytes > mostBytesTogether)) break;
    if (known) {
      addTrials(candidate, *known);
      ++resumed_;
      return 1;
    }
    if (benches_.size() == lanes.size()) benches_.emplace_back(settings_);
    lanes.push_back({candidate, benches_[lanes.size()], key});
  }

  runTogether(lanes);
  for (Lane& lane : lanes) {
    // What did not compile has no code by which to know it again.
    bool isBuilt =
        llvm::all_of(lane.trials, [](const Trial& trial) { return trial.outcome != Outcome::NotCompiled; });
    if (journal_ && isBuilt && lane.key != referenceKey_)
      journal_->add(lane.key + 3 * referenceKey_, lane.trials);
    addTrials(lane.candidate, lane.trials);
  }
  return lanes.size();
}

void Sweep::addTrials(const Candidate& candidate, const std::vector<Trial>& trials) {
  for (size_t index = 0; index < trials.size(); ++index) {
    const Program& program = candidate.programs[index % candidate.programs.size()];
    trials_.push_back(trials[index]);
    if (trials[index].outcome != Outcome::Right || !program.inputs || program.checks) continue;
    finalists_.emplace_back(trials_.size() - 1, program);
    // A disturbance only ever adds time, so the best run tells most.
    std::stable_sort(finalists_.begin() + 1, finalists_.end(), [&](const auto& first, const auto& second) {
      return trials_[first.first].nanoseconds.front() < trials_[second.first].nanoseconds.front();
    });
    if (finalists_.size() > mostFinalists) finalists_.pop_back();
  }
}

void Sweep::runFinal() {
  if (finalists_.size() < 2) return;
  // Processes differ in speed too, by where their threads and memory lie.
  while (benches_.size() > 1) benches_.pop_back();
  Bench& bench = benches_.front();
  for (const auto& [place, program] : finalists_) {
    trials_[place].nanoseconds.clear();
    trials_[place].isFinalist = true;
  }
  for (unsigned round = 0; round < settings_.repeats; ++round)
    for (const auto& [place, program] : finalists_) {
      Trial& trial = trials_[place];
      if (trial.ran()) bench.start(program, trial);
      if (trial.ran()) bench.finish(program, trial);
      if (trial.ran()) bench.time(trial, 1);
    }
  if (const Trial& first = trials_[finalists_.front().first]; first.ran())
    reference_->trial.nanoseconds = first.nanoseconds;
}

void Sweep::runTogether(std::vector<Lane>& lanes) {
  for (;;) {
    std::vector<std::pair<Lane*, Sample>> round;
    for (Lane& lane : lanes) {
      if (lane.trials.size() == lane.countTrials()) continue;
      Trial& trial = round.emplace_back(&lane, Sample{lane.nextTrial()}).second.trial;
      if (trial.ran()) lane.bench.start(lane.program(), trial);
    }
    if (round.empty()) return;
    for (auto& [lane, sample] : round)
      if (sample.trial.ran()) sample.outputs = lane->bench.finish(lane->program(), sample.trial);
    for (auto& [lane, sample] : round) conclude(*lane, lane->program(), std::move(sample));
  }
}

void Sweep::conclude(Lane& lane, const Program& program, Sample sample) {
  Trial& trial = sample.trial;
  if (&program == lane.candidate.programs.data()) lane.ofFirstTarget.reset();
  if (!program.kernel.name.empty()) kernel_ = program.kernel.name;
  if (trial.ran()) judge(sample, lane);
  if (trial.ran()) lane.bench.time(trial, settings_.repeats);
  if (isSuspect(trial) && program.inputs) {
    bool isInDoubt = lane.bench.isSecondHand();
    lane.bench.renew();
    if (isInDoubt) {
      Sample again{lane.nextTrial()};
      lane.bench.start(program, again.trial);
      again.outputs = lane.bench.finish(program, again.trial);
      return conclude(lane, program, std::move(again));
    }
  }

  lane.trials.push_back(trial);
  if (!trial.ran()) return;
  bool isSound = trial.outcome <= Outcome::Differs;
  if (isSound && !lane.ofFirstTarget && lane.candidate.programs.size() > 1) lane.ofFirstTarget = sample;
  if (!reference_ || (trial.outcome == Outcome::Right && !hasSoundReference())) {
    reference_ = std::move(sample);
    referenceKey_ = lane.key;
  }
}

void Sweep::judge(Sample& sample, const Lane& lane) const {
  Trial& trial = sample.trial;
  if (trial.outcome != Outcome::Right) return;
  std::vector<Diagnostic> findings;
  for (const Expectation& expected : settings_.expectations)
    if (auto how = difference(*outputNamed(sample.outputs, expected.output), expected, settings_.tolerance))
      findings.push_back({Severity::Error,
                          {},
                          "'" + expected.output + "' is not as in '" + expected.path + "': " + *how,
                          "unexpected-output"});
  if (!findings.empty()) return trial.fail(Outcome::Wrong, Status::BadInput, std::move(findings));

  // Variants may differ by design, so a target is held against another of the same variant.
  const Sample* other = lane.ofFirstTarget    ? &*lane.ofFirstTarget
                        : hasSoundReference() ? &*reference_
                                              : nullptr;
  if (!other) return;
  for (const Value& output : sample.outputs) {
    const Value* wanted = outputNamed(other->outputs, output.name);
    // Two that are each close to the file may be further from each other.
    bool isExpected =
        llvm::any_of(settings_.expectations, [&](const auto& one) { return one.output == output.name; });
    if (auto how = wanted && !isExpected ? difference(output, *wanted, settings_.tolerance) : std::nullopt)
      findings.push_back(
          {Severity::Warning,
           {},
           "'" + output.name + "' differs from that with " + other->trial.label() + ": " + *how,
           "outputs-differ"});
  }
  if (!findings.empty() || other->trial.outcome == Outcome::Differs)
    trial.fail(Outcome::Differs, Status::Done, std::move(findings));
}

}  // namespace oclc::run
