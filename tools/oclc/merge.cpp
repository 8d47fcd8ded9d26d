#include "bundle/merge.hpp"

#include <deque>

#include "base/failure.hpp"
#include "commands.hpp"
#include "files.hpp"

namespace oclc::tool {

Status mergeCommand(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.inputs();
  std::optional<std::string> output = arguments.value(Opt::o);
  if (paths.empty()) throw usageError("no bundles to merge");
  if (!output) throw usageError("merge needs -o, to name the bundle that it writes");
  checkOutputs(paths, {*output});

  std::deque<std::string> contents;
  std::vector<bundle::NamedBundle> bundles;
  bundles.reserve(paths.size());
  for (const std::string& path : paths) bundles.push_back({path, contents.emplace_back(readFile(path))});
  auto compression = arguments.has(Opt::compress) ? bundle::Compression::Zstd : bundle::Compression::None;
  writeFile(*output, bundle::merge(bundles, compression));
  return Status::Done;
}

}  // namespace oclc::tool
