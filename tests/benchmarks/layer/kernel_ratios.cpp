// A layer that times an application's kernels under `oclc serve` against the driver's own compile, and prints
// the ratios to standard error at the end: OPENCL_LAYERS=kernel-ratios.so. Times from two processes differ
// too much, so each launch runs both ways in turns, on the same contents of its buffers. The application must
// use clBuildProgram and clCreateKernel, from one thread.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace {

const cl_icd_dispatch* next;
cl_icd_dispatch own;

struct Twin {
  std::string name;
  cl_kernel fromSource;
  std::map<cl_uint, cl_mem> buffers;  ///< By the argument's index.
};

struct Times {
  double served = 0;
  double fromSource = 0;
};

struct Report {
  std::map<std::string, Times> kernels;  ///< In microseconds, over all launches of each name.

  ~Report() {
    double logarithms = 0;
    for (const auto& [name, times] : kernels) {
      const double ratio = times.served / times.fromSource;
      std::fprintf(stderr, "kernel-ratios: %.2f of %.1f us for %s\n", ratio, times.fromSource, name.c_str());
      logarithms += std::log(ratio);
    }
    if (!kernels.empty())
      std::fprintf(stderr, "kernel-ratios: %.3f is the geometric mean of %zu\n",
                   std::exp(logarithms / static_cast<double>(kernels.size())), kernels.size());
  }
} report;

std::map<cl_program, cl_program> programsFromSource;
std::map<cl_kernel, Twin> twins;
std::set<cl_mem> allBuffers;

void check(cl_int status) {
  if (status == CL_SUCCESS) return;
  std::fprintf(stderr, "kernel-ratios: error: a call of its own gave status %d\n", status);
  std::_Exit(1);
}

template <typename Value, typename Query, typename Object>
Value infoOf(Query query, Object object, cl_uint name) {
  Value value{};
  check(query(object, name, sizeof(Value), &value, nullptr));  // NOLINT(bugprone-sizeof-expression)
  return value;
}

cl_int buildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                    void (*notify)(cl_program, void*), void* data) {
  programsFromSource.erase(program);
  cl_int status = next->clBuildProgram(program, count, devices, options, notify, data);
  size_t size = 0;
  if (status != CL_SUCCESS) return status;
  check(next->clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, nullptr, &size));
  if (size <= 1) return status;
  std::vector<char> source(size);
  check(next->clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source.data(), nullptr));
  const char* parts[] = {source.data(), "\n// No recording has this line, so the driver compiles.\n"};
  cl_program fromSource = next->clCreateProgramWithSource(
      infoOf<cl_context>(next->clGetProgramInfo, program, CL_PROGRAM_CONTEXT), 2, parts, nullptr, &status);
  check(next->clBuildProgram(fromSource, count, devices, options, nullptr, nullptr));
  programsFromSource[program] = fromSource;
  return status;
}

cl_kernel createKernel(cl_program program, const char* name, cl_int* status) {
  cl_kernel kernel = next->clCreateKernel(program, name, status);
  twins.erase(kernel);
  if (auto found = programsFromSource.find(program); kernel && found != programsFromSource.end())
    twins[kernel] = {name, next->clCreateKernel(found->second, name, nullptr), {}};
  return kernel;
}

cl_mem createBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
  cl_mem buffer = next->clCreateBuffer(context, flags, size, host, status);
  if (buffer) allBuffers.insert(buffer);
  return buffer;
}

cl_int setArgument(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
  if (auto found = twins.find(kernel); found != twins.end()) {
    Twin& twin = found->second;
    next->clSetKernelArg(twin.fromSource, index, size, value);
    twin.buffers.erase(index);
    if (value && size == sizeof(cl_mem) && allBuffers.count(*static_cast<const cl_mem*>(value)) != 0)
      twin.buffers[index] = *static_cast<const cl_mem*>(value);
  }
  return next->clSetKernelArg(kernel, index, size, value);
}

/// Keeps the contents of a kernel's buffers, so that every launch starts from the same.
class Snapshot {
 public:
  Snapshot(cl_context context, cl_command_queue queue, const Twin& twin) : queue_(queue) {
    for (const auto& [index, buffer] : twin.buffers) {
      if (copies_.count(buffer) != 0) continue;
      copies_[buffer] = next->clCreateBuffer(context, 0, sizeOf(buffer), nullptr, nullptr);
      copy(buffer, copies_[buffer]);
    }
  }
  ~Snapshot() {
    for (const auto& [buffer, kept] : copies_) next->clReleaseMemObject(kept);
  }
  Snapshot(const Snapshot&) = delete;
  Snapshot& operator=(const Snapshot&) = delete;

  void restore() const {
    for (const auto& [buffer, kept] : copies_) copy(kept, buffer);
  }

 private:
  static size_t sizeOf(cl_mem buffer) {
    return infoOf<size_t>(next->clGetMemObjectInfo, buffer, CL_MEM_SIZE);
  }

  void copy(cl_mem from, cl_mem to) const {
    check(next->clEnqueueCopyBuffer(queue_, from, to, 0, 0, sizeOf(from), 0, nullptr, nullptr));
    check(next->clFinish(queue_));
  }

  cl_command_queue queue_;
  std::map<cl_mem, cl_mem> copies_;
};

double microsecondsOf(cl_event launch) {
  check(next->clWaitForEvents(1, &launch));
  auto at = [&](cl_uint name) { return infoOf<cl_ulong>(next->clGetEventProfilingInfo, launch, name); };
  const cl_ulong nanoseconds = at(CL_PROFILING_COMMAND_END) - at(CL_PROFILING_COMMAND_START);
  next->clReleaseEvent(launch);
  return static_cast<double>(nanoseconds) / 1000;
}

/// Other work on the machine only ever adds time.
double lowerQuartile(std::vector<double> times) {
  std::sort(times.begin(), times.end());
  return times[times.size() / 4];
}

void compare(cl_kernel served, const Twin& twin, const std::function<double(cl_kernel)>& time) {
  constexpr size_t leastRounds = 9;
  const auto end = std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
  std::vector<double> servedTimes;
  std::vector<double> sourceTimes;
  while (servedTimes.size() < leastRounds || std::chrono::steady_clock::now() < end) {
    servedTimes.push_back(time(served));
    sourceTimes.push_back(time(twin.fromSource));
  }
  report.kernels[twin.name].served += lowerQuartile(servedTimes);
  report.kernels[twin.name].fromSource += lowerQuartile(sourceTimes);
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
              const size_t* global, const size_t* local, cl_uint count, const cl_event* after,
              cl_event* done) {
  if (auto found = twins.find(kernel); found != twins.end()) {
    check(next->clFinish(queue));
    if (count != 0) check(next->clWaitForEvents(count, after));
    auto* context = infoOf<cl_context>(next->clGetCommandQueueInfo, queue, CL_QUEUE_CONTEXT);
    auto* device = infoOf<cl_device_id>(next->clGetCommandQueueInfo, queue, CL_QUEUE_DEVICE);
    cl_command_queue timed = next->clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, nullptr);
    const Snapshot snapshot(context, timed, found->second);
    compare(kernel, found->second, [&](cl_kernel which) {
      cl_event event = nullptr;
      check(
          next->clEnqueueNDRangeKernel(timed, which, dimensions, offset, global, local, 0, nullptr, &event));
      const double microseconds = microsecondsOf(event);
      snapshot.restore();
      return microseconds;
    });
    next->clReleaseCommandQueue(timed);
  }
  return next->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, count, after, done);
}

}  // namespace

extern "C" cl_int clInitLayer(cl_uint, const cl_icd_dispatch* below, cl_uint* count,
                              const cl_icd_dispatch** table) {
  next = below;
  own.clBuildProgram = buildProgram;
  own.clCreateKernel = createKernel;
  own.clCreateBuffer = createBuffer;
  own.clSetKernelArg = setArgument;
  own.clEnqueueNDRangeKernel = launch;
  *count = sizeof own / sizeof(void*);
  *table = &own;
  return CL_SUCCESS;
}
