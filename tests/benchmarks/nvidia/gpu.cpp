#include "gpu.hpp"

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

Gpu::Gpu() {
  std::vector<cl_platform_id> platforms(16);
  cl_uint count = 0;
  check(clGetPlatformIDs(platforms.size(), platforms.data(), &count), "clGetPlatformIDs");
  platforms.resize(std::min<size_t>(count, platforms.size()));
  for (cl_platform_id platform : platforms)
    if (text(clGetPlatformInfo, platform, CL_PLATFORM_NAME) == "NVIDIA CUDA")
      check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_GPU, 1, &device, nullptr), "clGetDeviceIDs");
  if (!device) throw std::runtime_error("NVIDIA's OpenCL driver is not installed");

  cl_int code = CL_SUCCESS;
  context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &code);
  check(code, "clCreateContext");
  std::array<cl_queue_properties, 3> properties{CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0};
  queue = clCreateCommandQueueWithProperties(context, device, properties.data(), &code);
  check(code, "clCreateCommandQueueWithProperties");
}

std::string Gpu::describe() const {
  return text(clGetDeviceInfo, device, CL_DEVICE_NAME) + ", driver " +
         text(clGetDeviceInfo, device, CL_DRIVER_VERSION);
}

Launch::Launch(const Gpu& gpu, std::vector<Argument> arguments, Range range)
    : gpu_(gpu), arguments_(std::move(arguments)), range_(range) {
  for (const Argument& argument : arguments_) memory_.push_back(upload(argument));
}

Launch::Memory Launch::upload(const Argument& argument) const {
  cl_int code = CL_SUCCESS;
  cl_mem memory = nullptr;
  if (const auto* buffer = std::get_if<Buffer>(&argument)) {
    memory = clCreateBuffer(gpu_.context, CL_MEM_COPY_HOST_PTR, buffer->contents.size() * sizeof(uint32_t),
                            const_cast<uint32_t*>(buffer->contents.data()), &code);
  } else if (const auto* image = std::get_if<Image>(&argument)) {
    cl_image_format format{CL_RGBA, CL_FLOAT};
    cl_image_desc shape{CL_MEM_OBJECT_IMAGE2D, image->side, image->side};
    memory = clCreateImage(gpu_.context, CL_MEM_COPY_HOST_PTR, &format, &shape,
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
  check(clEnqueueNDRangeKernel(gpu_.queue, kernel, 3, nullptr, range_.global.data(), range_.local.data(), 0,
                               nullptr, &event),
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
  check(image ? clEnqueueReadImage(gpu_.queue, memory.get(), CL_TRUE, origin.data(), region.data(), 0, 0,
                                   words.data(), 0, nullptr, nullptr)
              : clEnqueueReadBuffer(gpu_.queue, memory.get(), CL_TRUE, 0, words.size() * sizeof(uint32_t),
                                    words.data(), 0, nullptr, nullptr),
        "reading the output");
  return words;
}

}  // namespace benchmark
