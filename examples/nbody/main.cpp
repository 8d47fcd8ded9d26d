// nbody [--double]
// Moves a cloud of bodies. While one queue computes a step, another reads the positions of the step before.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <array>
#include <cmath>
#include <cstdio>
#include <random>

#include "nbody_kernels.hpp"

namespace {

constexpr cl_uint bodies = 3000;
constexpr size_t groupSize = 64;
constexpr size_t steps = 6;

template <typename Real>
using Bodies = std::vector<std::array<Real, 4>>;  // x, y, z and mass.

template <typename Real>
Bodies<Real> makeCloud() {
  std::mt19937 engine;
  std::normal_distribution<Real> spread;
  Bodies<Real> cloud(bodies);
  for (auto& body : cloud) body = {spread(engine), spread(engine), spread(engine), Real(1) / bodies};
  return cloud;
}

/// The cloud starts at rest, so gravity must shrink it and leave its centre where it was.
template <typename Real>
bool collapsesInPlace(const Bodies<Real>& before, const Bodies<Real>& after) {
  double drift = 0;
  double growth = 0;
  for (size_t axis = 0; axis < 3; ++axis) {
    double shift = 0;
    for (size_t i = 0; i < bodies; ++i) {
      shift += after[i][3] * (after[i][axis] - before[i][axis]);
      growth += after[i][3] * (after[i][axis] * after[i][axis] - before[i][axis] * before[i][axis]);
    }
    drift += std::abs(shift);
  }
  return drift < 1e-5 && growth < 0;
}

void printTimes(const char* command, size_t step, const cl::Event& event, cl_ulong origin) {
  std::printf("%-7s %zu", command, step);
  for (cl_profiling_info moment : {CL_PROFILING_COMMAND_QUEUED, CL_PROFILING_COMMAND_SUBMIT,
                                   CL_PROFILING_COMMAND_START, CL_PROFILING_COMMAND_END}) {
    cl_ulong nanoseconds = 0;
    event.getProfilingInfo(moment, &nanoseconds);
    std::printf(" %10.3f", cl_long(nanoseconds - origin) * 1e-6);
  }
  std::printf("\n");
}

template <typename Real>
bool simulate(const char* realName) {
  cl::Device device = cl::Device::getDefault();
  cl::Context context(device);
  oclc::Program loaded =
      oclc::load(context(), device(), nbody_kernels::nbody(), oclc::Request().define("REAL", realName));
  std::printf("%s, from %s\n", device.getInfo<CL_DEVICE_NAME>().c_str(), loaded.origin().description.c_str());
  cl::KernelFunctor<cl::Buffer, cl::Buffer, cl::Buffer, cl_uint, Real, Real, cl::LocalSpaceArg> advance(
      cl::Program(loaded.release()), "nbody_tiled");

  std::vector<Bodies<Real>> frames(steps + 1, makeCloud<Real>());
  Bodies<Real> atRest(bodies);
  size_t bytes = bodies * sizeof(atRest[0]);
  cl::Buffer velocities(context, CL_MEM_COPY_HOST_PTR, bytes, atRest.data());
  std::array positions{cl::Buffer(context, CL_MEM_COPY_HOST_PTR, bytes, frames[0].data()),
                       cl::Buffer(context, CL_MEM_READ_WRITE, bytes)};

  cl::CommandQueue computing(context, device, CL_QUEUE_PROFILING_ENABLE);
  cl::CommandQueue reading(context, device, CL_QUEUE_PROFILING_ENABLE);
  std::vector<cl::Event> computed(steps);
  std::vector<cl::Event> read(steps);
  for (size_t step = 0; step < steps; ++step) {
    const cl::Buffer& from = positions[step % 2];
    const cl::Buffer& to = positions[1 - step % 2];
    // This step overwrites what the step before last wrote, so that must have been read.
    std::vector<cl::Event> needs;
    if (step >= 2) needs = {read[step - 2]};
    cl::EnqueueArgs launch(computing, needs, (bodies + groupSize - 1) / groupSize * groupSize, groupSize);
    computed[step] = advance(launch, from, to, velocities, bodies, Real(0.05), Real(0.1),
                             cl::Local(groupSize * sizeof(atRest[0])));
    // An event that another queue waits for must be flushed, or both may wait for ever.
    computing.flush();
    needs = {computed[step]};
    reading.enqueueReadBuffer(to, CL_FALSE, 0, bytes, frames[step + 1].data(), &needs, &read[step]);
    reading.flush();
  }
  reading.finish();

  std::printf("%-9s %10s %10s %10s %10s\n", "ms", "queued", "submitted", "start", "end");
  cl_ulong origin = computed[0].getProfilingInfo<CL_PROFILING_COMMAND_QUEUED>();
  bool plausible = true;
  for (size_t step = 0; step < steps; ++step) {
    printTimes("compute", step, computed[step], origin);
    printTimes("read", step, read[step], origin);
    plausible = plausible && collapsesInPlace(frames[step], frames[step + 1]);
  }
  std::puts(plausible ? "The cloud collapses about its centre." : "The result is wrong.");
  return plausible;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc == 1) return simulate<cl_float>("float") ? 0 : 1;
  if (argc == 2 && std::string(argv[1]) == "--double") return simulate<cl_double>("double") ? 0 : 1;
  std::fputs("usage: nbody [--double]\n", stderr);
  return 2;
} catch (const cl::Error& error) {
  std::fprintf(stderr, "error: %s gave %d\n", error.what(), error.err());
  return 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
