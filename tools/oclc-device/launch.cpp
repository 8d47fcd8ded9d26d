// These functions serve every version of OpenCL, and their successors do not.
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS

#include "launch.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <deque>
#include <utility>

#include "bundle/build_options.hpp"
#include "oclc/oclc.hpp"

namespace oclc::device_tool {
namespace {

/// A buffer or an image, and the bytes that it starts each run with.
class Memory {
 public:
  Memory(cl_context context, const LaunchArgument& argument)
      : argument_(argument), initial_(readFile(argument.input)) {
    std::copy(argument.extent.begin(), argument.extent.end(), region_.begin());
    if (argument.binding == Binding::Buffer) {
      object_ =
          create("clCreateBuffer", clCreateBuffer, context, CL_MEM_READ_WRITE, initial_.size(), nullptr);
      return;
    }
    constexpr cl_mem_object_type types[] = {CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE2D,
                                            CL_MEM_OBJECT_IMAGE3D};
    cl_image_format format{CL_RGBA, CL_FLOAT};
    cl_image_desc shape{types[argument.extent.size() - 1], region_[0], region_[1], region_[2]};
    object_ = create("clCreateImage", clCreateImage, context, CL_MEM_READ_WRITE, &format, &shape, nullptr);
  }

  ~Memory() { clReleaseMemObject(object_); }
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;

  const cl_mem& object() const { return object_; }
  bool isOutput() const { return !argument_.output.empty(); }

  void fill(cl_command_queue queue) const {
    check(argument_.binding == Binding::Buffer
              ? clEnqueueWriteBuffer(queue, object_, CL_TRUE, 0, initial_.size(), initial_.data(), 0, nullptr,
                                     nullptr)
              : clEnqueueWriteImage(queue, object_, CL_TRUE, origin, region_.data(), 0, 0, initial_.data(), 0,
                                    nullptr, nullptr),
          "writing to the device");
  }

  void save(cl_command_queue queue) const {
    std::string bytes(initial_.size(), '\0');
    check(
        argument_.binding == Binding::Buffer
            ? clEnqueueReadBuffer(queue, object_, CL_TRUE, 0, bytes.size(), bytes.data(), 0, nullptr, nullptr)
            : clEnqueueReadImage(queue, object_, CL_TRUE, origin, region_.data(), 0, 0, bytes.data(), 0,
                                 nullptr, nullptr),
        "reading from the device");
    writeFile(argument_.output, bytes);
  }

 private:
  static constexpr size_t origin[3] = {};
  const LaunchArgument& argument_;
  std::string initial_;
  std::array<size_t, 3> region_{1, 1, 1};
  cl_mem object_ = nullptr;
};

Program loadProgram(cl_context context, cl_device_id device, const std::string& bytes,
                    const LaunchRequest& request) {
  Request wanted;
  wanted.cache(CacheMode::Off);  // A binary from the cache may lack what a driver makes for one local size.
  for (const bundle::Define& define : request.defines)
    define.value ? wanted.define(define.name + define.parameters, *define.value)
                 : wanted.undefine(define.name);
  for (const std::string& option : request.options) wanted.options(option);
  try {
    return load(context, device, {bytes.data(), bytes.size()}, wanted);
  } catch (const Error& error) {
    throw Refusal(error.what());
  }
}

/// A variant's targets take turns for each local size, and so do the finalists of a sweep.
class RecentPrograms {
 public:
  const Program& find(cl_context context, cl_device_id device, const LaunchRequest& request) {
    constexpr size_t mostKept = 8;
    const std::string bytes = readFile(request.bundle);
    std::string key = bundle::describe(bundle::Settings{request.defines, request.options}) + '\0' + bytes;
    for (const auto& [known, program] : programs_)
      if (known == key) return program;
    if (programs_.size() == mostKept) programs_.pop_front();
    return programs_.emplace_back(std::move(key), loadProgram(context, device, bytes, request)).second;
  }

 private:
  std::deque<std::pair<std::string, Program>> programs_;
};

// NOLINTBEGIN(bugprone-sizeof-expression): handles are pointers.
cl_int setArgument(cl_context context, cl_kernel kernel, cl_uint index, const LaunchArgument& argument,
                   std::deque<Memory>& memories) {
  if (argument.binding == Binding::Local) return clSetKernelArg(kernel, index, argument.localBytes, nullptr);
  if (argument.binding == Binding::Value) {
    std::string bytes = readFile(argument.input);
    return clSetKernelArg(kernel, index, bytes.size(), bytes.data());
  }
  if (argument.binding == Binding::Sampler) {
    cl_sampler sampler =
        create("clCreateSampler", clCreateSampler, context, CL_FALSE, CL_ADDRESS_CLAMP_TO_EDGE,
               argument.linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST);
    return clSetKernelArg(kernel, index, sizeof sampler, &sampler);
  }
  return clSetKernelArg(kernel, index, sizeof(cl_mem), &memories.emplace_back(context, argument).object());
}
// NOLINTEND(bugprone-sizeof-expression)

/// Returns the device's time in nanoseconds.
uint64_t runOnce(cl_command_queue queue, cl_kernel kernel, const LaunchRequest& request) {
  cl_event event = nullptr;
  check(clEnqueueNDRangeKernel(queue, kernel, request.global.size(), nullptr, request.global.data(),
                               request.local.empty() ? nullptr : request.local.data(), 0, nullptr, &event),
        "clEnqueueNDRangeKernel");
  // A GPU survives a kernel's fault, and tells of it here.
  if (cl_int code = clWaitForEvents(1, &event); code != CL_SUCCESS)
    throw std::runtime_error("the kernel ended with " + loader::errorName(code));
  auto moment = [&](cl_profiling_info name) {
    cl_ulong nanoseconds = 0;
    check(clGetEventProfilingInfo(event, name, sizeof nanoseconds, &nanoseconds, nullptr),
          "clGetEventProfilingInfo");
    return nanoseconds;
  };
  uint64_t time = moment(CL_PROFILING_COMMAND_END) - moment(CL_PROFILING_COMMAND_START);
  clReleaseEvent(event);
  return time;
}

/// Hides what the kernel's printf prints again in the timed runs.
class Silence {
 public:
  Silence() : output_(dup(STDOUT_FILENO)) {
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDOUT_FILENO);
    close(nowhere);
  }
  ~Silence() {
    std::fflush(stdout);
    dup2(output_, STDOUT_FILENO);
    close(output_);
  }
  Silence(const Silence&) = delete;
  Silence& operator=(const Silence&) = delete;

 private:
  int output_;
};

}  // namespace

struct Launcher::State {
  cl_device_id device = nullptr;
  cl_context context = nullptr;
  cl_command_queue queue = nullptr;
  RecentPrograms programs;
  LaunchRequest request;
  cl_kernel kernel = nullptr;
  std::deque<Memory> memories;
};

Launcher::Launcher() : state_(std::make_unique<State>()) {}
Launcher::~Launcher() = default;

void Launcher::launch(const Session& session, const LaunchRequest& next, LaunchAnswer& answer) {
  auto& [device, context, queue, programs, request, kernel, memories] = *state_;
  if (!device) device = session.device(next.device);
  session.enter("building the program");
  if (!context) context = createContext(device);
  if (!queue)
    queue = create("clCreateCommandQueue", clCreateCommandQueue, context, device, CL_QUEUE_PROFILING_ENABLE);
  memories.clear();
  if (kernel) clReleaseKernel(std::exchange(kernel, nullptr));
  request = next;
  const Program& program = programs.find(context, device, request);
  answer.origin = program.origin().target;
  kernel = create("clCreateKernel", clCreateKernel, program.get(), request.kernel.c_str());

  session.enter("setting the kernel's arguments");
  for (cl_uint i = 0; i < request.arguments.size(); ++i)
    check(setArgument(context, kernel, i, request.arguments[i], memories),
          "clSetKernelArg for argument " + std::to_string(i));
  for (const Memory& memory : memories) memory.fill(queue);
  answer.workGroupLimit =
      loader::queryValue<size_t>(clGetKernelWorkGroupInfo, kernel, device, CL_KERNEL_WORK_GROUP_SIZE);
  answer.localMemory =
      loader::queryValue<cl_ulong>(clGetKernelWorkGroupInfo, kernel, device, CL_KERNEL_LOCAL_MEM_SIZE);
  // PoCL 6 leaves out the arguments.
  uint64_t asked = 0;
  for (const auto& argument : request.arguments) asked += argument.localBytes;
  answer.localMemory = std::max<uint64_t>(answer.localMemory, asked);

  session.enter(kernelStage);
  runOnce(queue, kernel, request);
  for (const Memory& memory : memories)
    if (memory.isOutput()) memory.save(queue);
  check(clFinish(queue), "clFinish");
}

void Launcher::time(const Session& session, const TimeRequest& request, TimeAnswer& answer) {
  session.enter(kernelStage);
  Silence silence;
  for (unsigned i = 0; i < request.repeats; ++i) {
    for (const Memory& memory : state_->memories)
      if (memory.isOutput()) memory.fill(state_->queue);
    answer.nanoseconds.push_back(runOnce(state_->queue, state_->kernel, state_->request));
  }
  check(clFinish(state_->queue), "clFinish");
}

}  // namespace oclc::device_tool
