// A layer that adds up the time in which any application makes its programs and kernels, and prints it to
// standard error at the end: OPENCL_LAYERS=build-times.so.

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>

#include <atomic>
#include <chrono>
#include <cstdio>

namespace {

const cl_icd_dispatch* next;
cl_icd_dispatch own;

struct Totals {
  std::atomic<long> builds{0};
  std::atomic<long> nanoseconds{0};

  ~Totals() { std::fprintf(stderr, "build-times: %ld builds, %.4f s\n", builds.load(), nanoseconds * 1e-9); }
} totals;

template <auto entry, int builds, typename Value, typename... Arguments>
void addTimer(Value (*&slot)(Arguments...)) {
  slot = [](Arguments... arguments) {
    auto start = std::chrono::steady_clock::now();
    Value value = (next->*entry)(arguments...);
    totals.nanoseconds += std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
    totals.builds += builds;
    return value;
  };
}

}  // namespace

extern "C" cl_int clInitLayer(cl_uint, const cl_icd_dispatch* below, cl_uint* count,
                              const cl_icd_dispatch** table) {
  using Table = cl_icd_dispatch;
  next = below;
  addTimer<&Table::clCreateProgramWithSource, 0>(own.clCreateProgramWithSource);
  addTimer<&Table::clBuildProgram, 1>(own.clBuildProgram);
  addTimer<&Table::clCompileProgram, 0>(own.clCompileProgram);
  addTimer<&Table::clLinkProgram, 1>(own.clLinkProgram);
  addTimer<&Table::clCreateKernel, 0>(own.clCreateKernel);
  *count = sizeof own / sizeof(void*);
  *table = &own;
  return CL_SUCCESS;
}
