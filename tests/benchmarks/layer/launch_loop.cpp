// Prints the microseconds that setting a small kernel's argument and launching it take on the first device,
// in the best of many rounds. Run it in turn alone and under `oclc serve`.

#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_ENABLE_EXCEPTIONS
#include <CL/opencl.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

int main() {
  constexpr int rounds = 100;
  constexpr int launches = 1000;
  cl::Kernel kernel(cl::Program("kernel void count(global int* total) { ++*total; }", true), "count");
  const cl::Buffer total(CL_MEM_READ_WRITE, sizeof(cl_int));
  const cl::CommandQueue queue = cl::CommandQueue::getDefault();
  double best = INFINITY;
  for (int round = 0; round < rounds; ++round) {
    auto start = std::chrono::steady_clock::now();
    for (int launch = 0; launch < launches; ++launch) {
      kernel.setArg(0, total);
      queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1);
    }
    queue.finish();
    best = std::min(
        best, std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
  }
  std::printf("%.4f\n", best / launches);
}
