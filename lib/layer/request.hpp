#pragma once

#include <CL/cl.h>

#include <map>
#include <set>
#include <string>

#include "recording/build.hpp"

namespace oclc::layer {

/// The text that clCreateProgramWithSource is given.
std::string joinSource(cl_uint count, const char** strings, const size_t* lengths);

/// Whether these options of clLinkProgram, which may be null, ask for a library.
bool createsLibrary(const char* options);

/// The text of each header that clCompileProgram is given. Nothing where the arguments are not valid.
template <typename Programs>
std::optional<std::map<std::string, std::string>> embeddedHeaders(const Programs& programs, cl_uint count,
                                                                  const cl_program* headers,
                                                                  const char** names) {
  if ((count == 0) != (headers == nullptr) || (count == 0) != (names == nullptr)) return std::nullopt;
  std::map<std::string, std::string> texts;
  for (cl_uint i = 0; i < count; ++i) {
    auto header = programs.find(headers[i]);
    if (!header || !header->source || !names[i]) return std::nullopt;
    texts.emplace(names[i], *header->source);  // The first of a name counts.
  }
  return texts;
}

/// One source that the application has asked the driver to build or compile.
struct Request {
  enum class Step { Build, Compile };

  Step step = Step::Build;
  std::string source;
  std::string options;
  std::map<std::string, std::string> headers;  ///< The text of each embedded one.

  /// Whether its source is a SPIR-V module.
  bool isIl() const;
  /// Whether its text has anything like an #include.
  bool mayReadFiles() const;
  /// What the name of a recorded build of it alone may start with.
  std::set<std::string> prefixes() const;
};

/// A request together with the files as they are now.
struct Snapshot {
  recording::Unit unit;
  std::string source;                        ///< The text whose digest the unit has.
  std::map<std::string, std::string> files;  ///< The text of each, by its path in the unit.
};

/// Looks at these paths, which are as Unit::files has them. Throws a Failure where the driver's reading of
/// the request is in doubt.
Snapshot snapshotOf(const Request& request, const std::set<std::string>& paths);

}  // namespace oclc::layer
