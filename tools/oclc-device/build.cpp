#include <cstdlib>

#include "bundle/text.hpp"
#include "loader/driver.hpp"
#include "recording/environment.hpp"
#include "session.hpp"

namespace oclc::device_tool {

void build(const Session& session, const BuildRequest& request, BuildAnswer& answer) {
  using bundle::ArtifactKind;
  // PoCL packs whatever its cache holds for a program into the binary, and would load from there too.
  setenv("POCL_CACHE_DIR", session.path("pocl").c_str(), 1);
  setenv("CUDA_CACHE_DISABLE", "1", 1);
  // These builds are oclc's own, also in a container that records or serves those of every program.
  for (const char* variable : {recording::variables::record, recording::variables::serve}) unsetenv(variable);
  cl_device_id device = session.device(request.device);

  session.enter(request.form == Form::Binary ? "loading its own binary" : "building the program");
  ArtifactKind kind = request.form == Form::Source  ? ArtifactKind::Source
                      : request.form == Form::Spirv ? ArtifactKind::Spirv
                                                    : ArtifactKind::DeviceBinary;
  loader::Driver driver(createContext(device), device);
  loader::Build built =
      driver.build(kind, readFile(request.input), driver.buildOptions(kind, request.options), {});
  answer.log = built.log;
  cl_program program = built.program.release();
  if (!program) throw Refusal(built.reason);
  // A driver that compiles late does so for a new kernel or, as PoCL does, when asked for the binary.
  answer.kernels = bundle::split(loader::kernelNames(program), ";");
  for (const std::string& name : answer.kernels)
    create("clCreateKernel", clCreateKernel, program, name.c_str());
  if (request.output.empty()) return;

  session.enter("making the program's binary");
  std::string binary(loader::binaryOf(program, device).bytes.view);
  if (binary.empty()) throw Refusal("CL_PROGRAM_BINARIES gave nothing");
  writeFile(request.output, binary);
}

}  // namespace oclc::device_tool
