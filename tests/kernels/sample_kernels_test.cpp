// Runs the kernels in kernels/ against plain C++, on the first device. No size is a multiple of its
// work-group's. It reads NAME.spv or NAME.cl from the current folder, and nbody-float and nbody-double for
// nbody.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 210
#define CL_HPP_TARGET_OPENCL_VERSION 210
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <CL/opencl.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <random>

namespace {

using Bytes = std::vector<cl_uchar>;
using testing::Pointwise;

MATCHER_P(IsWithin, tolerance, "") {
  return std::abs(1.0 * std::get<0>(arg) - std::get<1>(arg)) <= tolerance;
}

template <typename T>
std::vector<T> randomValues(size_t count, double low, double high) {
  static std::mt19937 engine;
  std::vector<T> values(count);
  for (T& value : values) value = static_cast<T>(std::uniform_real_distribution(low, high)(engine));
  return values;
}

size_t roundUp(size_t count, size_t multiple) { return (count + multiple - 1) / multiple * multiple; }

class SampleKernels : public testing::Test {
 protected:
  cl::Program build(const std::string& name) {
    std::ifstream spirv(name + ".spv", std::ios::binary);
    std::ifstream source(name + ".cl");
    cl::Program program =
        spirv ? cl::Program(context, std::vector<char>(std::istreambuf_iterator<char>(spirv), {}))
              : cl::Program(context, std::string(std::istreambuf_iterator<char>(source), {}));
    program.build();
    return program;
  }

  template <typename T>
  cl::Buffer upload(std::vector<T> values) {
    return {context, CL_MEM_COPY_HOST_PTR, values.size() * sizeof(T), values.data()};
  }

  template <typename T>
  std::vector<T> download(const cl::Buffer& buffer) {
    std::vector<T> values(buffer.getInfo<CL_MEM_SIZE>() / sizeof(T));
    queue.enqueueReadBuffer(buffer, CL_TRUE, 0, values.size() * sizeof(T), values.data());
    return values;
  }

  template <typename... Arguments>
  void run(const cl::Program& program, const char* kernel, const cl::NDRange& global,
           const cl::NDRange& local, const Arguments&... arguments) {
    cl::KernelFunctor<Arguments...>(program, kernel)(cl::EnqueueArgs(queue, global, local), arguments...);
  }

  /// The output is longer than the count, to show that nothing is written beyond it.
  template <typename Operation>
  void checkElementwise(const char* name, size_t globalSize, Operation operation) {
    constexpr cl_uint count = 1003;
    auto a = randomValues<float>(count, -9, 9);
    auto b = randomValues<float>(count, -9, 9);
    std::vector<float> expected(count + 64, -1);
    cl::Buffer output = upload(expected);
    run(build(name), name, globalSize, 64, upload(a), upload(b), output, count);
    std::transform(a.begin(), a.end(), b.begin(), expected.begin(), operation);
    EXPECT_EQ(download<float>(output), expected);
  }

  template <typename Real>
  void checkNbody(const char* file, double tolerance) {
    constexpr cl_uint count = 150;
    constexpr Real step = 0.125;
    constexpr Real softening = 0.25;
    auto positions = randomValues<Real>(4 * count, 0, 1);
    auto velocities = randomValues<Real>(4 * count, -1, 1);
    std::vector<double> newPositions(positions.begin(), positions.end());
    std::vector<double> newVelocities(velocities.begin(), velocities.end());
    for (size_t i = 0; i < 4 * count; i += 4) {
      for (size_t j = 0; j < 4 * count; j += 4) {
        auto way = [&](size_t axis) { return double(positions[j + axis]) - positions[i + axis]; };
        double distance = std::hypot(std::hypot(way(0), way(1), way(2)), softening);
        for (size_t axis = 0; axis < 3; ++axis)
          newVelocities[i + axis] += step * positions[j + 3] * way(axis) / std::pow(distance, 3);
      }
      for (size_t axis = 0; axis < 3; ++axis) newPositions[i + axis] += step * newVelocities[i + axis];
    }

    cl::Program program = build(file);
    auto check = [&](const char* kernel, auto... tile) {
      cl::Buffer moved = upload(positions);
      cl::Buffer sped = upload(velocities);
      run(program, kernel, roundUp(count, 32), 32, upload(positions), moved, sped, count, step, softening,
          tile...);
      EXPECT_THAT(download<Real>(moved), Pointwise(IsWithin(tolerance), newPositions)) << kernel;
      EXPECT_THAT(download<Real>(sped), Pointwise(IsWithin(tolerance), newVelocities)) << kernel;
    };
    check("nbody_direct");
    check("nbody_tiled", cl::Local(sizeof(Real) * 4 * 32));
  }

  cl::Context context{CL_DEVICE_TYPE_ALL};
  cl::CommandQueue queue{context};
};

constexpr int width = 37;
constexpr int height = 21;

std::vector<double> blurred(const Bytes& pixels) {
  constexpr std::array weights{1, 2, 3, 2, 1};
  std::vector<double> result(pixels.size());
  for (int i = 0; i < 4 * width * height; ++i)
    for (int dy = 0; dy < 5; ++dy)
      for (int dx = 0; dx < 5; ++dx) {
        int x = std::clamp(i / 4 % width + dx - 2, 0, width - 1);
        int y = std::clamp(i / 4 / width + dy - 2, 0, height - 1);
        result[i] += weights[dx] * weights[dy] * pixels[4 * (y * width + x) + i % 4] / 81.0;
      }
  return result;
}

TEST_F(SampleKernels, VectorAdd) { checkElementwise("vector_add", 1024, std::plus<>()); }

TEST_F(SampleKernels, ArrayMultiply) { checkElementwise("array_multiply", 192, std::multiplies<>()); }

TEST_F(SampleKernels, DotProduct) {
  constexpr cl_uint count = 1003;
  auto a = randomValues<float>(4 * count, 1, 2);
  auto b = randomValues<float>(4 * count, 1, 2);
  cl::Program program = build("dot_product");
  for (size_t group : {64, 21}) {
    cl::Buffer output = upload(std::vector<float>(roundUp(count, group) / group));
    run(program, "dot_product", roundUp(count, group), group, upload(a), upload(b), output,
        cl::Local(group * sizeof(float)), count);
    std::vector<float> sums = download<float>(output);
    EXPECT_NEAR(std::accumulate(sums.begin(), sums.end(), 0.0),
                std::inner_product(a.begin(), a.end(), b.begin(), 0.0), 0.01);
  }
}

TEST_F(SampleKernels, Softmax) {
  constexpr size_t rows = 3;
  constexpr cl_uint columns = 301;
  auto input = randomValues<float>(rows * columns, 90, 99);
  std::vector<double> expected(input.size());
  std::transform(input.begin(), input.end(), expected.begin(), [](double x) { return std::exp(x); });
  for (auto row = expected.begin(); row != expected.end(); row += columns) {
    double sum = std::accumulate(row, row + columns, 0.0);
    std::for_each(row, row + columns, [&](double& x) { x /= sum; });
  }
  cl::Buffer output = upload(std::vector<float>(input.size()));
  run(build("softmax"), "softmax", rows * 256, 256, upload(input), output, columns);
  EXPECT_THAT(download<float>(output), Pointwise(IsWithin(1e-6), expected));
}

TEST_F(SampleKernels, Blur) {
  Bytes pixels = randomValues<cl_uchar>(4 * width * height, 0, 256);
  cl::Buffer output = upload(Bytes(pixels.size()));
  run(build("blur"), "blur", {roundUp(width, 16), roundUp(height, 16)}, {16, 16}, upload(pixels), output,
      width, height);
  EXPECT_THAT(download<cl_uchar>(output), Pointwise(IsWithin(0.501), blurred(pixels)));
}

TEST_F(SampleKernels, BlurImage) {
  Bytes pixels = randomValues<cl_uchar>(4 * width * height, 0, 256);
  cl::ImageFormat format(CL_RGBA, CL_UNORM_INT8);
  cl::Image2D input(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, format, width, height, 0,
                    pixels.data());
  cl::Image2D output(context, CL_MEM_WRITE_ONLY, format, width, height);
  run(build("blur_image"), "blur_image", {roundUp(width, 8), roundUp(height, 8)}, {8, 8}, input, output);
  Bytes result(pixels.size());
  queue.enqueueReadImage(output, CL_TRUE, {0, 0, 0}, {width, height, 1}, 0, 0, result.data());
  // The specification lets a device's conversion to 8 bits be off by 0.6.
  EXPECT_THAT(result, Pointwise(IsWithin(0.601), blurred(pixels)));
}

TEST_F(SampleKernels, NbodyFloat) { checkNbody<float>("nbody-float", 1e-4); }

TEST_F(SampleKernels, NbodyDouble) { checkNbody<double>("nbody-double", 1e-12); }

TEST_F(SampleKernels, Histogram) {
  constexpr cl_uint count = 10007;
  Bytes bytes = randomValues<cl_uchar>(count, 0, 256);
  std::vector<cl_uint> expected(256);
  cl::Buffer bins = upload(expected);
  run(build("histogram"), "histogram", 480, 48, upload(bytes), bins, count);
  for (cl_uchar byte : bytes) ++expected[byte];
  EXPECT_EQ(download<cl_uint>(bins), expected);
}

}  // namespace
