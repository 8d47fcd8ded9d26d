// What the kernel classes of a generated header are made of.

#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "oclc/oclc.hpp"

namespace cl {
class Buffer;
class Image;
class Pipe;
class Sampler;
class DeviceCommandQueue;
}  // namespace cl

namespace oclc {
inline namespace v1 {

/// Sizes in one, two or three dimensions.
struct Range {
  Range() = default;
  Range(size_t x) : dimensions(1), sizes{x, 1, 1} {}
  Range(size_t x, size_t y) : dimensions(2), sizes{x, y, 1} {}
  Range(size_t x, size_t y, size_t z) : dimensions(3), sizes{x, y, z} {}

  cl_uint dimensions = 0;
  std::array<size_t, 3> sizes{};
};

/// The arguments of clEnqueueNDRangeKernel. Without a local size, the kernel's required one is used.
struct Launch {
  Launch(cl_command_queue to, Range globalSize, Range localSize = {}, Range globalOffset = {})
      : queue(to), global(globalSize), local(localSize), offset(globalOffset) {}

  Launch& after(cl_event earlier) {
    waitList.push_back(earlier);
    return *this;
  }
  /// The caller releases the event.
  Launch& event(cl_event* destination) {
    completion = destination;
    return *this;
  }

  cl_command_queue queue;
  Range global;
  Range local;
  Range offset;
  std::vector<cl_event> waitList;
  cl_event* completion = nullptr;
};

/// The argument for a pointer to local memory.
struct LocalBytes {
  explicit LocalBytes(size_t count) : bytes(count) {}
  cl_int set(cl_kernel kernel, cl_uint index) const { return clSetKernelArg(kernel, index, bytes, nullptr); }

  size_t bytes;
};

/// Each parameter takes its own type and no other, so that no conversion can hide a mistake.
namespace parameter {

template <size_t Size>
class Bytes {
 public:
  cl_int set(cl_kernel kernel, cl_uint index) const { return clSetKernelArg(kernel, index, Size, address_); }

 protected:
  explicit Bytes(const void* address) : address_(address) {}

 private:
  const void* address_;
};

// NOLINTBEGIN(misc-redundant-expression): the two types may be one.
/// Two integer types of one size and sign, such as long and long long, count as the same.
template <typename Given, typename Wanted>
constexpr bool isSameValue =
    std::is_same_v<Given, Wanted> ||
    (std::is_integral_v<Given> && std::is_integral_v<Wanted> && !std::is_same_v<Given, bool> &&
     sizeof(Given) == sizeof(Wanted) && std::is_signed_v<Given> == std::is_signed_v<Wanted>);
// NOLINTEND(misc-redundant-expression)

/// A scalar or a vector.
template <typename Wanted>
struct Value : Bytes<sizeof(Wanted)> {
  template <typename Given, typename = std::enable_if_t<isSameValue<Given, Wanted>>>
  Value(const Given& value) : Bytes<sizeof(Wanted)>(std::addressof(value)) {}
};

template <size_t Size>
struct Struct : Bytes<Size> {
  template <typename Given,
            typename = std::enable_if_t<(std::is_class_v<Given> ||
                                         std::is_union_v<Given>)&&std::is_trivially_copyable_v<Given> &&
                                        !std::is_same_v<Given, LocalBytes> && sizeof(Given) == Size>>
  Struct(const Given& value) : Bytes<Size>(std::addressof(value)) {}
};

/// A handle of the C API, or its wrapper from CL/opencl.hpp.
template <typename Handle, typename Wrapper>
class Object {
 public:
  template <typename Given,
            std::enable_if_t<std::is_same_v<Given, Handle> || std::is_null_pointer_v<Given>, int> = 0>
  Object(Given handle) : handle_(handle) {}
  template <typename Given, std::enable_if_t<std::is_convertible_v<const Given*, const Wrapper*>, int> = 0>
  Object(const Given& wrapper) : handle_(wrapper()) {}

  cl_int set(cl_kernel kernel, cl_uint index) const {
    return clSetKernelArg(kernel, index, sizeof(void*), &handle_);
  }

 private:
  Handle handle_;
};

using Buffer = Object<cl_mem, cl::Buffer>;
using Image = Object<cl_mem, cl::Image>;
using Pipe = Object<cl_mem, cl::Pipe>;
using Sampler = Object<cl_sampler, cl::Sampler>;
using Queue = Object<cl_command_queue, cl::DeviceCommandQueue>;
using Local = LocalBytes;

}  // namespace parameter

/// As with a cl_kernel, two threads must not call one object at the same time.
template <typename... Parameters>
class TypedKernel : public Kernel {
 public:
  /// Sets the arguments, for a launch of the caller's own.
  void set(const Parameters&... arguments) {
    [[maybe_unused]] cl_uint index = 0;
    (setOne(arguments, index++), ...);
  }

  /// Sets the arguments and enqueues the kernel.
  void operator()(const Launch& launch, const Parameters&... arguments) {
    for (const Range* range : {&launch.local, &launch.offset})
      if (range->dimensions != 0 && range->dimensions != launch.global.dimensions)
        throw Error(OCLC_INVALID_ARGUMENT,
                    "the ranges of a launch of '" + std::string(name_) + "' differ in their dimensions");
    set(arguments...);
    const size_t* required = requiredSize_[0] != 0 ? requiredSize_.data() : nullptr;
    cl_int code = clEnqueueNDRangeKernel(
        launch.queue, get(), launch.global.dimensions,
        launch.offset.dimensions != 0 ? launch.offset.sizes.data() : nullptr, launch.global.sizes.data(),
        launch.local.dimensions != 0 ? launch.local.sizes.data() : required,
        static_cast<cl_uint>(launch.waitList.size()),
        launch.waitList.empty() ? nullptr : launch.waitList.data(), launch.completion);
    if (code != CL_SUCCESS) detail::fail(code, "clEnqueueNDRangeKernel for '" + std::string(name_) + "'");
  }

 protected:
  /// `variant` holds the macros on which these parameters depend, and their values: null for undefined.
  TypedKernel(const Program& program, const char* name,
              std::initializer_list<std::pair<const char*, const char*>> variant = {})
      : Kernel(program.get(), name), name_(name) {
    for (const auto& [macro, wanted] : variant) {
      const char* value = program.macro(macro);
      if (value && wanted ? std::string_view(value) != wanted : value != wanted)
        throw Error(OCLC_INVALID_ARGUMENT, "this class of '" + std::string(name) + "' is for " + macro +
                                               (wanted ? "=" + std::string(wanted) : " undefined") +
                                               ", and the program has " + (value ? value : "it undefined"));
    }
    clGetKernelWorkGroupInfo(get(), program.device(), CL_KERNEL_COMPILE_WORK_GROUP_SIZE, sizeof requiredSize_,
                             requiredSize_.data(), nullptr);
  }

 private:
  template <typename Parameter>
  void setOne(const Parameter& argument, cl_uint index) {
    cl_int code = argument.set(get(), index);
    if (code != CL_SUCCESS)
      detail::fail(code, "clSetKernelArg for argument " + std::to_string(index) + " of '" + name_ + "'");
  }

  const char* name_;
  std::array<size_t, 3> requiredSize_{};
};

}  // namespace v1
}  // namespace oclc
