#pragma once

#include <vector>

#include "arguments.hpp"
#include "job/diagnostic.hpp"

namespace oclc::tool {

struct Command {
  const char* name;  ///< Empty for compiling, which needs no word.
  CommandFlag flag;
  const char* usage;  ///< What follows the name.
  const char* summary;
  Status (*run)(const Arguments&);
};

const std::vector<Command>& commands();

Status compileCommand(const Arguments& arguments);
Status embedCommand(const Arguments& arguments);
Status mergeCommand(const Arguments& arguments);
Status inspectCommand(const Arguments& arguments);
Status explainCommand(const Arguments& arguments);
Status devicesCommand(const Arguments& arguments);
Status runCommand(const Arguments& arguments);
Status checkCommand(const Arguments& arguments);
Status recordCommand(const Arguments& arguments);
Status bakeCommand(const Arguments& arguments);
Status serveCommand(const Arguments& arguments);
Status offlineCompilerCommand(std::vector<std::string> words);

// recording::services, and the answer of the last two.
Status searchIncludesCommand();
Status checkObjectCommand();
Status bakeForLayerCommand(const Arguments& arguments);
void printBuildLog(Status status, const std::vector<Diagnostic>& diagnostics);

}  // namespace oclc::tool
