// nvidia-benchmark FOLDER
// Times each kernel as the driver compiles it from source, and as oclc's PTX and cubin, and checks that they
// agree. FOLDER holds a bundle of the three for each file in kernels/; docs/nvidia.md has the commands.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iterator>
#include <random>

#include "gpu.hpp"

namespace benchmark {
namespace {

enum class Values { Floats, Integers };

struct Case {
  const char* name;
  Values output;
  Range range;
  std::function<std::vector<Argument>()> arguments;
};

/// Floats from 0 to 1.
Words randomFloats(size_t count) {
  static std::minstd_rand generator;
  Words words(count);
  for (uint32_t& word : words) {
    float value = static_cast<float>(generator()) / static_cast<float>(std::minstd_rand::max());
    std::memcpy(&word, &value, sizeof word);
  }
  return words;
}

/// NaN, so that an element that is not written shows.
Words poison(size_t count) { return Words(count, UINT32_MAX); }

Range line(size_t count) { return {{count, 1, 1}, {256, 1, 1}}; }

Case elementwise(const char* name, Values output, size_t count) {
  return {name, output, line(count), [=]() -> std::vector<Argument> {
            return {Buffer{poison(count)}, Buffer{randomFloats(count)}};
          }};
}

std::vector<Case> cases() {
  using Arguments = std::vector<Argument>;
  constexpr int large = 1 << 26, groups = 4096, order = 4096, bodies = 1 << 17, cube = 384, side = 4096;
  return {
      {"stream", Values::Floats, line(large / 4),
       [] {
         return Arguments{Buffer{poison(large)}, Buffer{randomFloats(large)}, Buffer{randomFloats(large)}};
       }},
      {"reduction", Values::Floats, line(groups * 256),
       [] {
         return Arguments{Buffer{poison(groups)}, Buffer{randomFloats(large)}, cl_int{large}};
       }},
      {"matrix_product",
       Values::Floats,
       {{order / 4, order / 4, 1}, {16, 16, 1}},
       [] {
         constexpr int count = order * order;
         return Arguments{Buffer{poison(count)}, Buffer{randomFloats(count)}, Buffer{randomFloats(count)},
                          cl_int{order}};
       }},
      {"nbody", Values::Floats, line(bodies),
       [] {
         return Arguments{Buffer{poison(4 * bodies)}, Buffer{randomFloats(4 * bodies)},
                          LocalMemory{256 * sizeof(cl_float4)}, cl_int{bodies}};
       }},
      {"stencil",
       Values::Floats,
       {{cube, cube, cube}, {64, 4, 1}},
       [] {
         return Arguments{Buffer{poison(cube * cube * cube)}, Buffer{randomFloats(cube * cube * cube)},
                          cl_int{cube}};
       }},
      elementwise("transcendental", Values::Floats, 1 << 23),
      elementwise("hashing", Values::Integers, 1 << 24),
      {"image_filter",
       Values::Floats,
       {{side, side, 1}, {16, 16, 1}},
       [] {
         return Arguments{Image{side, poison(4 * side * side)}, Image{side, randomFloats(4 * side * side)}};
       }},
      {"histogram", Values::Integers, line(groups * 256),
       [] {
         return Arguments{Buffer{Words(256)}, Buffer{randomFloats(large)}, cl_int{large}};
       }},
      elementwise("option_prices", Values::Floats, 1 << 23),
  };
}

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

struct Contender {
  oclc::Kind kind;
  oclc::Kernel kernel;
  std::vector<double> loads;
  std::vector<double> runs;

  /// The cubin is not forced: the loader must choose it.
  void load(const Gpu& gpu, const std::string& bundle, const char* name) {
    oclc::Request request;
    request.cache(oclc::CacheMode::Off).force(kind == oclc::Kind::Cubin ? oclc::Kind::Any : kind);
    auto start = std::chrono::steady_clock::now();
    oclc::Program program = oclc::load(gpu.context, gpu.device, {bundle.data(), bundle.size()}, request);
    oclc::Kernel loaded = program.kernel(name);
    loads.push_back(
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    if (program.origin().kind != kind)
      throw std::runtime_error("the loader chose " + program.origin().target);
    kernel = std::move(loaded);
  }
};

/// Prints a row, and returns the ratios of the PTX's time, the cubin's time and the cubin's load to the
/// source's.
std::array<double, 3> measure(const Gpu& gpu, const std::string& folder, const Case& test) {
  std::string path = folder + "/" + test.name + ".oclb";
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::string bundle(std::istreambuf_iterator<char>(file), {});

  std::array<Contender, 3> contenders{{{oclc::Kind::Source}, {oclc::Kind::Ptx}, {oclc::Kind::Cubin}}};
  auto& [source, ptx, cubin] = contenders;
  for (int round = 0; round < 3; ++round)
    for (Contender& contender : contenders) contender.load(gpu, bundle, test.name);

  Launch launch(gpu, test.arguments(), test.range);
  Words wanted = launch.output(source.kernel.get());
  for (const Contender* contender : {&ptx, &cubin})
    if (!agree(launch.output(contender->kernel.get()), wanted, test.output))
      throw std::runtime_error(std::string(test.name) + " does not give what its source gives");

  // Taking turns spreads any drift of the clocks over all three.
  for (int round = 0; round < 31; ++round)
    for (Contender& contender : contenders) contender.runs.push_back(launch.run(contender.kernel.get()));

  double time = median(source.runs);
  std::array ratios{median(ptx.runs) / time, median(cubin.runs) / time,
                    median(source.loads) / median(cubin.loads)};
  std::printf("%-15s %9.3f %6.3f %6.3f %11.1f %7.1f %8.2f %7.0fx\n", test.name, time, ratios[0], ratios[1],
              median(source.loads), median(ptx.loads), median(cubin.loads), ratios[2]);
  return ratios;
}

void measureAll(const std::string& folder) {
  setenv("CUDA_CACHE_DISABLE", "1", 1);
  Gpu gpu;
  std::printf("%s\n%-15s %9s %6s %6s %11s %7s %8s %8s\n", gpu.describe().c_str(), "kernel", "source ms",
              "PTX", "cubin", "load source", "PTX", "cubin", "gain");
  std::vector<Case> all = cases();
  std::array<double, 3> means{1, 1, 1};
  for (const Case& test : all) {
    std::array<double, 3> ratios = measure(gpu, folder, test);
    for (size_t index = 0; index < means.size(); ++index)
      means[index] *= std::pow(ratios[index], 1.0 / all.size());
  }
  std::printf("%-25s %6.3f %6.3f %36.0fx\n", "geometric mean", means[0], means[1], means[2]);
}

}  // namespace
}  // namespace benchmark

int main(int argc, char** argv) try {
  if (argc != 2) throw std::runtime_error("usage: nvidia-benchmark FOLDER");
  benchmark::measureAll(argv[1]);
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\n", error.what());
  return 1;
}
