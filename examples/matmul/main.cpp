// Multiplies two matrices with the default variant and with the tuned one, and checks and times both.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <algorithm>
#include <iostream>
#include <vector>

#include "kernels.hpp"

namespace {

constexpr size_t order = 512;
using Matrix = std::vector<float>;

/// With small whole numbers, every order of additions gives the same sum.
Matrix patternOf(size_t period) {
  Matrix matrix(order * order);
  for (size_t i = 0; i < matrix.size(); ++i) matrix[i] = static_cast<float>(i % period);
  return matrix;
}

Matrix productOnHost(const Matrix& a, const Matrix& b) {
  Matrix product(order * order);
  for (size_t row = 0; row < order; ++row)
    for (size_t k = 0; k < order; ++k)
      for (size_t column = 0; column < order; ++column)
        product[row * order + column] += a[row * order + k] * b[k * order + column];
  return product;
}

/// Returns the least time of several runs, in milliseconds.
double multiply(const char* label, const cl::Device& device, const oclc::Request& request) {
  const Matrix a = patternOf(7);
  const Matrix b = patternOf(11);
  cl::Context context(device);
  cl::CommandQueue queue(context, device, CL_QUEUE_PROFILING_ENABLE);
  cl::Buffer bufferA(queue, a.begin(), a.end(), /*readOnly=*/true);
  cl::Buffer bufferB(queue, b.begin(), b.end(), /*readOnly=*/true);
  cl::Buffer bufferProduct(context, CL_MEM_WRITE_ONLY, a.size() * sizeof(float));

  // The launch follows the variant that the loader has taken.
  oclc::Program program = oclc::load(context(), device(), kernels::matmul(), request);
  const size_t columns = std::stoul(program.macro("COLUMNS"));
  const size_t rows = std::stoul(program.macro("ROWS"));
  const size_t tile = std::stoul(program.macro("TILE"));
  std::vector<size_t> local = program.localSize("matmul");
  if (local.empty()) local = {tile / columns, tile / rows};

  kernels::matmul_cl::matmul matmul(program);
  cl_ulong least = CL_ULONG_MAX;
  for (int run = 0; run < 5; ++run) {
    cl::Event done;
    matmul(oclc::Launch(queue(), {order / columns, order / rows}, {local[0], local[1]}).event(&done()),
           bufferA, bufferB, bufferProduct, cl_int{order});
    done.wait();
    least = std::min(least, done.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                                done.getProfilingInfo<CL_PROFILING_COMMAND_START>());
  }

  Matrix product(a.size());
  cl::copy(queue, bufferProduct, product.begin(), product.end());
  if (product != productOnHost(a, b)) throw std::runtime_error(std::string(label) + ": the product is wrong");
  const double milliseconds = static_cast<double>(least) / 1e6;
  std::cout << label << ": " << program.origin().description << ", in groups of " << local[0] << 'x'
            << local[1] << ", is right and takes " << milliseconds << " ms\n";
  return milliseconds;
}

}  // namespace

int main() try {
  const cl::Device device = cl::Device::getDefault();
  std::cout << "device: " << device.getInfo<CL_DEVICE_NAME>() << '\n';
  // A request that names one of the tuned macros gets the default for the others.
  const double plain = multiply("default", device, oclc::Request().define("ROWS", 1));
  const double tuned = multiply("tuned", device, {});
  std::cout << "gain: " << plain / tuned << '\n';
} catch (const cl::Error& error) {
  const char* name = oclc_error_name(error.err());
  std::cerr << "error: " << error.what() << " gave " << (name ? name : std::to_string(error.err())) << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
