#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 110
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <iostream>

#include "kernels.hpp"

namespace {

template <typename Fill, typename Value>
void show(const char* options, Value value) {
  cl::Context context = cl::Context::getDefault();
  cl::CommandQueue queue = cl::CommandQueue::getDefault();
  oclc::Program program =
      oclc::load(context(), cl::Device::getDefault()(), kernels::fill(), oclc::Request().options(options));
  cl_int out = 0;
  cl::Buffer buffer(context, CL_MEM_WRITE_ONLY, sizeof out);
  Fill fill(program);
  fill({queue(), {1}}, buffer, value);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof out, &out);
  std::cout << program.origin().description << ": " << out << '\n';
}

}  // namespace

int main() try {
  using namespace kernels::fill_cl;
  show<fill_VALUE_undefined>("", cl_int{5});
  show<fill_VALUE_long>("-DNEGATE -DFACTOR=3 -DVALUE=long", cl_long{5});
  show<fill_VALUE_long>("", cl_long{5});
} catch (const std::exception& error) {
  std::cout << error.what() << '\n';
}
