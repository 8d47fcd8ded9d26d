#include "bundle/merge.hpp"

#include <deque>
#include <map>
#include <set>

#include "base/failure.hpp"
#include "bundle/build_options.hpp"
#include "bundle/reader.hpp"
#include "bundle/tuning.hpp"
#include "bundle/variants.hpp"

namespace oclc::bundle {
namespace {

/// One phrase for each setting. The order of options and defines does not matter; that of values,
/// constants and target rules does, for it gives defaults, SpecIds and the last word.
std::set<std::string> settings(const Program& program) {
  std::set<std::string> phrases(program.options.begin(), program.options.end());
  for (const Define& define : program.defines)
    phrases.insert(describe(*findDefine(program.defines, define.name)));
  phrases.insert(program.vendorOptions.begin(), program.vendorOptions.end());
  for (const VariantAxis& axis : axesOf(program)) phrases.insert("--variant " + describe(axis));
  size_t place = 0;
  for (const auto& [pattern, added] : program.targetRules)
    phrases.insert("--for '" + pattern + "' '" + describe(added) + "' as number " + std::to_string(++place));
  for (const Tuning& tuning : program.tunings)
    phrases.insert("the tuning of " + describe(tuning) + " for '" + tuning.device + "' (" + tuning.vendor +
                   " " + tuning.type + " " + tuning.architecture + ")");
  size_t id = 0;
  for (const auto& [name, type, defaultValue] : program.specConstants)
    phrases.insert("--spec " + name + ":" + type + "=" + defaultValue + " as SpecId " + std::to_string(id++));
  return phrases;
}

void requireSettings(const Program& of, const std::string& ofPath, const Program& in,
                     const std::string& inPath) {
  std::set<std::string> present = settings(in);
  for (const std::string& phrase : settings(of))
    if (present.count(phrase) == 0)
      throw Failure(Status::BadInput,
                    "'" + ofPath + "' was built with " + phrase + ", and '" + inPath + "' was not");
}

class Merger {
 public:
  explicit Merger(Compression compression) : compression_(compression) {}

  void add(const NamedBundle& bundle) try {
    Reader reader(bundle.bytes);
    if (!first_) {
      first_ = &bundle;
      program_ = reader.program();
    }
    requireSettings(program_, first_->path, reader.program(), bundle.path);
    requireSettings(reader.program(), bundle.path, program_, first_->path);
    for (const StoredArtifact& stored : reader.artifacts()) {
      if (!isUnderstood(stored))
        throw ReadError("its artifact '" + stored.summary.target + "' needs a later release of oclc");
      requireSameSource(stored.summary, bundle);
      if (stored.code.encoding != 0) compression_ = Compression::Zstd;
      Entry entry{reader.artifact(stored), reader.code(stored, buffers_.emplace_back())};
      if (descriptions_.insert(write({}, {{stored.summary, ""}}, Compression::None)).second)
        entries_.push_back(std::move(entry));
    }
  } catch (const ReadError& error) {
    throw Failure(Status::BadInput, "cannot merge '" + bundle.path + "': " + error.what());
  }

  std::string result() const { return write(program_, entries_, compression_); }

 private:
  /// Within one bundle, targets and profiles may have read different headers. So an artifact of a later
  /// bundle must agree with any one of the same variant in the first.
  void requireSameSource(const Artifact& artifact, const NamedBundle& bundle) {
    std::set<std::string> variant;
    for (const Define& define : artifact.variant) variant.insert(describe(define));
    auto& [owner, hashes] = sources_[variant];
    if (!owner) owner = &bundle;
    if (owner == &bundle) hashes.insert(artifact.sourceHash);
    if (hashes.count(artifact.sourceHash) == 0)
      throw Failure(Status::BadInput, "'" + owner->path + "' and '" + bundle.path +
                                          "' were built from different source" +
                                          (variant.empty() ? "" : " for " + describe(artifact.variant)));
  }

  Compression compression_;
  const NamedBundle* first_ = nullptr;
  Program program_;
  std::vector<Entry> entries_;
  std::deque<std::string> buffers_;
  std::set<std::string> descriptions_;
  std::map<std::set<std::string>, std::pair<const NamedBundle*, std::set<uint64_t>>> sources_;
};

}  // namespace

std::string merge(const std::vector<NamedBundle>& bundles, Compression compression) {
  Merger merger(compression);
  for (const NamedBundle& bundle : bundles) merger.add(bundle);
  return merger.result();
}

}  // namespace oclc::bundle
