#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <variant>
#include <vector>

#include "oclc/oclc.hpp"

namespace benchmark {

using Words = std::vector<uint32_t>;

struct Buffer {
  Words contents;
};
/// A square of RGBA floats.
struct Image {
  size_t side;
  Words contents;
};
struct LocalMemory {
  size_t bytes;
};
using Argument = std::variant<Buffer, Image, LocalMemory, cl_int>;

struct Range {
  std::array<size_t, 3> global;
  std::array<size_t, 3> local;
};

/// NVIDIA's first device, or else the first platform's. Everything here throws std::runtime_error.
class Device {
 public:
  Device();

  std::string describe() const;

  bool isNvidia = false;
  cl_device_id id = nullptr;
  cl_context context = nullptr;
  cl_command_queue queue = nullptr;
};

/// A kernel's arguments on the device. The first is its output.
class Launch {
 public:
  Launch(const Device& device, std::vector<Argument> arguments, Range range);

  /// Returns the milliseconds that the device took.
  double run(cl_kernel kernel) const;
  /// Runs the kernel on an output that has its first contents again.
  Words output(cl_kernel kernel) const;

 private:
  using Memory = std::unique_ptr<std::remove_pointer_t<cl_mem>, decltype(&clReleaseMemObject)>;
  Memory upload(const Argument& argument) const;
  double run(cl_kernel kernel, cl_mem output) const;

  const Device& device_;
  std::vector<Argument> arguments_;
  Range range_;
  std::vector<Memory> memory_;
};

}  // namespace benchmark
