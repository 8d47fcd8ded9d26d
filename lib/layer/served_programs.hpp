#pragma once

#include <atomic>

#include "layer/baked.hpp"
#include "layer/tracked.hpp"

// The application keeps the driver's own handle of its source, which stays unbuilt. Beside it the layer keeps
// the program that has the code, makes kernels from that, and answers for both.
namespace oclc::layer {

/// A compile that the driver was spared, in the hope that the link can be served.
struct DeferredObject {
  Request request;
  KnownObject known;
};

/// What the layer answered to a program's last build, compile or link.
struct Answer {
  struct OnDevice {
    cl_device_id device;
    cl_build_status status;
    std::string options;
    std::string log;
    std::shared_ptr<const Loaded> loaded;  ///< Set for an executable.
  };

  cl_program_binary_type type = CL_PROGRAM_BINARY_TYPE_NONE;
  std::vector<OnDevice> devices;
  std::vector<std::shared_ptr<const DeferredObject>> objects;  ///< Of an object or a library.
  /// Has the code for all the devices. An object or library gets it only when it is needed.
  mutable Replaceable<loader::ProgramHandle> code;
  mutable Replaceable<std::map<cl_device_id, loader::Bytes>> binaries;

  /// Null where it was not built for the device.
  const OnDevice* on(cl_device_id device) const;
  /// That of any device. Null where it is no executable.
  const Loaded* loaded() const;
  bool isExecutable() const { return type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE; }
};

struct ServedProgram {
  cl_context context = nullptr;
  Devices devices;
  std::optional<std::string> source;  ///< None for the result of a link, and for SPIR-V.
  std::string il;                     ///< SPIR-V that the driver does not take, as the application gave it.
  Replaceable<std::string> specializedIl;
  Replaceable<Answer> answer;       ///< Unset where the driver's own answers hold.
  std::atomic<cl_uint> kernels{0};  ///< Each holds a reference to the application's handle.
  /// Once the driver has built the handle, it alone knows of its kernels and its other devices.
  std::atomic<bool> isDrivers{false};

  /// What a build or a compile would read. Nothing for the result of a link.
  std::optional<std::string> input() const { return il.empty() ? source : *specializedIl.get(); }
};

/// Every program that was made from source, or by a link that the layer answered.
Tracked<cl_program, ServedProgram>& servedPrograms();

cl_int retainProgram(cl_program program);
cl_int releaseProgram(cl_program program);

/// A new handle for a program of which the driver knows nothing.
cl_program addProgram(std::shared_ptr<ServedProgram> program);

/// A new handle for the result of a link.
cl_program addLinkedProgram(cl_context context, const Devices& devices, std::shared_ptr<const Answer> answer);

/// The driver's program with the answer's code. For an object or a library the driver now does what it was
/// spared. Throws a Failure where it cannot.
cl_program codeOf(const Answer& answer, cl_context context);

/// Has the driver compile a deferred object on the application's own handle.
void compileFor(cl_program handle, const Answer& answer, cl_context context);

/// In the order in which the driver would list those of the source.
std::vector<std::string> kernelNamesOf(const Answer& answer);

}  // namespace oclc::layer
