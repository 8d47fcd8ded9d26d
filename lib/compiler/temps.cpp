#include "compiler/temps.hpp"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Regex.h>

#include <filesystem>

#include "bundle/text.hpp"
#include "compiler/plan.hpp"
#include "system/files.hpp"

namespace oclc::compiler {
namespace {

namespace fs = std::filesystem;

/// As in a URL, so that the names of two jobs differ wherever the jobs do.
std::string escaped(std::string_view text) {
  std::string name;
  for (char c : text) name += c == '/' ? "%2F" : c == '%' ? "%25" : std::string(1, c);
  return name;
}

std::string folderNameOf(const Job& job) {
  // The sources of all recorded builds have one name.
  std::string name = job.recordedBuild.empty() ? stemOf(job.inputs.front())
                                               : fs::path(job.recordedBuild).filename().string();
  name += "." + job.target.text;
  if (job.profile) name += "." + job.profile->name;
  for (const bundle::Define& define : job.variant)
    name += "." + define.name + (define.value ? "=" + *define.value : "-undefined");
  // A config's text may be longer than a file's name can be.
  if (std::string config = describe(job.config); !config.empty())
    name += ".config-" + bundle::hex(bundle::identifierHash(config));
  return escaped(name);
}

}  // namespace

Temps::Temps(const Job& job) : folder_(fs::path(job.options.tempsFolder) / folderNameOf(job)) {
  std::error_code error;
  fs::create_directories(folder_, error);
  if (error) throw Failure(Status::BadInput, "cannot make the folder '" + folder_ + "': " + error.message());
  const llvm::Regex isStage("^[0-9]+-[a-z0-9-]+\\.(cl|ll|ptx|spvasm)$");
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error))
    if (isStage.match(entry.path().filename().string())) fs::remove(entry, error);
}

void Temps::observe(std::string_view stage, std::string_view extension, std::string_view text) {
  std::string path = llvm::formatv("{0}/{1,0+2}-{2}{3}", folder_, count_++, llvm::StringRef(stage),
                                   llvm::StringRef(extension));
  if (std::error_code error = system::replaceFile(path, text))
    throw Failure(Status::BadInput, "cannot write '" + path + "': " + error.message());
}

}  // namespace oclc::compiler
