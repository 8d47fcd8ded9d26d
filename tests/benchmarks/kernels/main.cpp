// kernel-benchmark FOLDER [KERNEL...]
// Times each kernel as the driver compiles it from source and as oclc compiled it, and checks that they
// agree. FOLDER holds a bundle for each file in sources/: with PTX and a cubin for NVIDIA, and with SPIR-V
// for others. The source is timed twice, and the second figure shows how far the same code differs.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iterator>

#include "cases.hpp"

namespace benchmark {
namespace {

/// Integers must be equal, and floats have a relative error of at most 1e-5 in the norm. NaN never agrees.
bool agree(const Words& found, const Words& wanted, Values values) {
  if (values == Values::Integers) return found == wanted;
  double error = 0, norm = 0;
  for (size_t index = 0; index < wanted.size(); ++index) {
    float a = 0, b = 0;
    std::memcpy(&a, &found[index], sizeof a);
    std::memcpy(&b, &wanted[index], sizeof b);
    error += std::pow(double{a} - b, 2);
    norm += double{b} * b;
  }
  return norm > 0 && std::sqrt(error / norm) <= 1e-5;
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

/// Each time is divided by the one from the same round, which met the machine in the same state.
double medianRatio(std::vector<double> times, const std::vector<double>& sources) {
  std::transform(times.begin(), times.end(), sources.begin(), times.begin(), std::divides<>());
  return median(std::move(times));
}

struct Contender {
  const char* name;
  oclc::Kind kind;
  std::vector<oclc::Kernel> kernels;  ///< One from each load, for the place of its code matters.
  std::vector<double> loads;
  std::vector<double> runs;
  double runRatios = 1;  ///< The products over all kernels, each against its source.
  double loadRatios = 1;

  /// The cubin is not forced: the loader must choose it.
  void load(const Device& device, const std::string& bundle, const Case& test, const Launch& launch) {
    oclc::Request request;
    request.cache(oclc::CacheMode::Off).force(kind == oclc::Kind::Cubin ? oclc::Kind::Any : kind);
    auto start = std::chrono::steady_clock::now();
    oclc::Program program = oclc::load(device.context, device.id, {bundle.data(), bundle.size()}, request);
    oclc::Kernel loaded = program.kernel(test.name);
    // PoCL generates code at the first launch.
    if (!device.isNvidia) launch.run(loaded.get());
    loads.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    if (program.origin().kind != kind)
      throw std::runtime_error("the loader chose " + program.origin().target);
    kernels.push_back(std::move(loaded));
  }
};

/// Prints a row. The first contender is the source.
void measure(const Device& device, const std::string& folder, const Case& test,
             std::vector<Contender>& contenders) {
  std::string path = folder + "/" + test.name + ".oclb";
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::string bundle(std::istreambuf_iterator<char>(file), {});

  Launch launch(device, test.arguments(), test.range);
  for (Contender& contender : contenders) {
    contender.kernels.clear();
    contender.loads = contender.runs = {};
  }
  constexpr size_t loads = 5;
  for (size_t round = 0; round < loads; ++round)
    for (Contender& contender : contenders) contender.load(device, bundle, test, launch);

  const Contender& source = contenders.front();
  Words wanted = launch.output(source.kernels.front().get());
  for (const Contender& contender : contenders)
    if (!agree(launch.output(contender.kernels.front().get()), wanted, test.output))
      throw std::runtime_error(std::string(test.name) + " does not give what its source gives");

  // Taking turns spreads any drift of the clocks over all.
  auto enough = std::chrono::steady_clock::now() + std::chrono::seconds(device.isNvidia ? 0 : 4);
  for (size_t round = 0; round < 31 || std::chrono::steady_clock::now() < enough; ++round)
    for (size_t turn = 0; turn < contenders.size(); ++turn) {
      Contender& contender = contenders[(round + turn) % contenders.size()];
      contender.runs.push_back(launch.run(contender.kernels[round % loads].get()));
    }

  std::printf("%-15s", test.name);
  for (Contender& contender : contenders) {
    double run = medianRatio(contender.runs, source.runs), load = medianRatio(contender.loads, source.loads);
    std::printf(" |%9.3f %5.2f %8.2f %6.3f", median(contender.runs), run, median(contender.loads), load);
    contender.runRatios *= run;
    contender.loadRatios *= load;
  }
  std::printf("\n");
}

std::vector<Case> select(const std::vector<Case>& all, const std::vector<std::string>& names) {
  std::vector<Case> selected;
  for (const std::string& name : names) {
    auto found = std::find_if(all.begin(), all.end(), [&](const Case& test) { return test.name == name; });
    if (found == all.end()) throw std::runtime_error("there is no kernel " + name);
    selected.push_back(*found);
  }
  return names.empty() ? all : selected;
}

void measureAll(const std::string& folder, const std::vector<std::string>& names) {
  setenv("CUDA_CACHE_DISABLE", "1", 1);
  setenv("POCL_KERNEL_CACHE", "0", 1);
  Device device;
  std::vector<Contender> contenders(device.isNvidia ? 4 : 3);
  contenders[0] = {"source", oclc::Kind::Source};
  contenders[1] = {"source again", oclc::Kind::Source};
  contenders[2] =
      device.isNvidia ? Contender{"PTX", oclc::Kind::Ptx} : Contender{"SPIR-V", oclc::Kind::Spirv};
  if (device.isNvidia) contenders[3] = {"cubin", oclc::Kind::Cubin};

  std::printf("%s\nMilliseconds to run and to load, each with its ratio to the source's.\n%15s",
              device.describe().c_str(), "");
  for (const Contender& contender : contenders) std::printf(" | %-30s", contender.name);
  std::printf("\n");
  std::vector<Case> all = select(cases(device.isNvidia ? Scale::Gpu : Scale::Cpu), names);
  for (const Case& test : all) measure(device, folder, test, contenders);
  std::printf("%-15s", "geometric mean");
  for (const Contender& contender : contenders)
    std::printf(" |%15.2f %15.3f", std::pow(contender.runRatios, 1.0 / all.size()),
                std::pow(contender.loadRatios, 1.0 / all.size()));
  std::printf("\n");
}

}  // namespace
}  // namespace benchmark

int main(int argc, char** argv) try {
  if (argc < 2) throw std::runtime_error("usage: kernel-benchmark FOLDER [KERNEL...]");
  benchmark::measureAll(argv[1], {argv + 2, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
