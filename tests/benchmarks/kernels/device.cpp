#include "device.hpp"

#include <algorithm>
#include <stdexcept>

namespace benchmark {
namespace {

void check(cl_int code, const char* step) {
  if (code != CL_SUCCESS) throw std::runtime_error(step + (" gave " + std::to_string(code)));
}

template <typename Query, typename Object>
std::string text(Query query, Object object, cl_uint name) {
  std::array<char, 256> value{};
  check(query(object, name, value.size(), value.data(), nullptr), "a query");
  return value.data();
}

}  // namespace

Device::Device() {
  std::vector<cl_platform_id> platforms(16);
  cl_uint count = 0;
  check(clGetPlatformIDs(platforms.size(), platforms.data(), &count), "clGetPlatformIDs");
  platforms.resize(std::min<size_t>(count, platforms.size()));
  auto nvidia = std::find_if(platforms.begin(), platforms.end(), [](cl_platform_id platform) {
    return text(clGetPlatformInfo, platform, CL_PLATFORM_NAME) == "NVIDIA CUDA";
  });
  isNvidia = nvidia != platforms.end();
  check(clGetDeviceIDs(isNvidia ? *nvidia : platforms.at(0), CL_DEVICE_TYPE_ALL, 1, &id, nullptr),
        "clGetDeviceIDs");

  cl_int code = CL_SUCCESS;
  context = clCreateContext(nullptr, 1, &id, nullptr, nullptr, &code);
  check(code, "clCreateContext");
  std::array<cl_queue_properties, 3> properties{CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
  queue = clCreateCommandQueueWithProperties(context, id, properties.data(), &code);
  check(code, "clCreateCommandQueueWithProperties");
}

std::string Device::describe() const {
  return text(clGetDeviceInfo, id, CL_DEVICE_NAME) + ", driver " +
         text(clGetDeviceInfo, id, CL_DRIVER_VERSION);
}

Launch::Launch(const Device& device, std::vector<Argument> arguments, Range range)
    : device_(device), arguments_(std::move(arguments)), range_(range) {
  for (const Argument& argument : arguments_) memory_.push_back(upload(argument));
}

Launch::Memory Launch::upload(const Argument& argument) const {
  cl_int code = CL_SUCCESS;
  cl_mem memory = nullptr;
  if (const auto* buffer = std::get_if<Buffer>(&argument)) {
    memory = clCreateBuffer(device_.context, CL_MEM_COPY_HOST_PTR, buffer->contents.size() * sizeof(uint32_t),
                            const_cast<uint32_t*>(buffer->contents.data()), &code);
  } else if (const auto* image = std::get_if<Image>(&argument)) {
    cl_image_format format{CL_RGBA, CL_FLOAT};
    cl_image_desc shape{CL_MEM_OBJECT_IMAGE2D, image->side, image->side};
    memory = clCreateImage(device_.context, CL_MEM_COPY_HOST_PTR, &format, &shape,
                           const_cast<uint32_t*>(image->contents.data()), &code);
  }
  check(code, "creating an argument");
  return {memory, clReleaseMemObject};
}

double Launch::run(cl_kernel kernel) const { return run(kernel, memory_.front().get()); }

double Launch::run(cl_kernel kernel, cl_mem output) const {
  for (cl_uint index = 0; index < arguments_.size(); ++index) {
    cl_mem memory = index == 0 ? output : memory_[index].get();
    const auto* local = std::get_if<LocalMemory>(&arguments_[index]);
    check(memory  ? clSetKernelArg(kernel, index, sizeof(cl_mem), &memory)
          : local ? clSetKernelArg(kernel, index, local->bytes, nullptr)
                  : clSetKernelArg(kernel, index, sizeof(cl_int), &std::get<cl_int>(arguments_[index])),
          "clSetKernelArg");
  }
  cl_event event = nullptr;
  check(clEnqueueNDRangeKernel(device_.queue, kernel, 3, nullptr, range_.global.data(), range_.local.data(),
                               0, nullptr, &event),
        "the launch");
  check(clWaitForEvents(1, &event), "the kernel");
  auto time = [&](cl_profiling_info which) {
    cl_ulong nanoseconds = 0;
    check(clGetEventProfilingInfo(event, which, sizeof nanoseconds, &nanoseconds, nullptr), "profiling");
    return nanoseconds;
  };
  double milliseconds =
      1e-6 * static_cast<double>(time(CL_PROFILING_COMMAND_END) - time(CL_PROFILING_COMMAND_START));
  clReleaseEvent(event);
  return milliseconds;
}

Words Launch::output(cl_kernel kernel) const {
  Memory memory = upload(arguments_.front());
  run(kernel, memory.get());
  const auto* image = std::get_if<Image>(&arguments_.front());
  Words words(image ? image->contents.size() : std::get<Buffer>(arguments_.front()).contents.size());
  std::array<size_t, 3> origin{};
  std::array<size_t, 3> region{image ? image->side : 0, image ? image->side : 0, 1};
  check(image ? clEnqueueReadImage(device_.queue, memory.get(), CL_TRUE, origin.data(), region.data(), 0, 0,
                                   words.data(), 0, nullptr, nullptr)
              : clEnqueueReadBuffer(device_.queue, memory.get(), CL_TRUE, 0, words.size() * sizeof(uint32_t),
                                    words.data(), 0, nullptr, nullptr),
        "reading the output");
  return words;
}

}  // namespace benchmark
