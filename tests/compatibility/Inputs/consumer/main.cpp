// A program written against release 1.0. It must build unchanged with every later one.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <iostream>

#include "kernels.hpp"

int main() {
  cl::Context context(CL_DEVICE_TYPE_DEFAULT);
  cl::Device device = context.getInfo<CL_CONTEXT_DEVICES>().front();
  cl::CommandQueue queue(context, device);
  std::vector<cl_int> cells(4);
  cl::Buffer buffer(queue, cells.begin(), cells.end(), false);

  for (const auto& bundle : {app::kernels::scale(), app::kernels::stored()}) {
    oclc::Program program =
        oclc::load(context(), device(), bundle, oclc::Request().define("FACTOR", "10").define("OFFSET", "7"));
    app::kernels::scale_cl::scale scale(program);
    scale({queue(), cells.size()}, buffer, 2);
    cl::copy(queue, buffer, cells.begin(), cells.end());
    std::cout << cells[3] << " from " << program.origin().description << '\n';
  }
}
