#include "commands.hpp"
#include "embed/command.hpp"
#include "files.hpp"

namespace oclc::tool {

Status embedCommand(const Arguments& arguments) {
  embed::Options options;
  options.bundles = arguments.inputs();
  options.nameSpace = arguments.value(Opt::name_space);
  options.name = arguments.value(Opt::module_name);
  options.language = arguments.value(Opt::embed_language);
  options.outputFolder = arguments.value(Opt::output_dir);
  options.artifactFolder = arguments.value(Opt::artifact_dir);
  if (arguments.has(Opt::portable)) options.form = embed::Form::Portable;

  embed::Outputs outputs = embed::outputsOf(options);
  checkOutputs(options.bundles, {outputs.cHeader, outputs.cppHeader, outputs.definitions});
  embed::run(options, {[](const std::string& path) { return readFile(path); }, writeFile, createFolder});
  return Status::Done;
}

}  // namespace oclc::tool
