#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <CL/opencl.hpp>
#include <iostream>

#include "app_kernels.hpp"

using namespace app::kernels::typed_cl;

struct Settings {
  cl_int base;
  cl_float unused;
  cl_long more;
};

// Each wrong call differs from the right one in one argument.
template <typename... Arguments>
constexpr bool takes = std::is_invocable_v<every, oclc::Launch, Arguments...>;
using oclc::LocalBytes;
static_assert(takes<cl_mem, cl_mem, cl_sampler, cl_char, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, cl_char, cl_int4, LocalBytes>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, cl_char, cl_int4, LocalBytes, Settings, int>);
static_assert(!takes<int*, cl_mem, cl_sampler, cl_char, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl::Image2D, cl_mem, cl_sampler, cl_char, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl::Buffer, cl_sampler, cl_char, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_mem, cl_char, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, int, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, cl_uchar, cl_int4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, cl_char, cl_float4, LocalBytes, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, cl_char, cl_int4, size_t, Settings>);
static_assert(!takes<cl_mem, cl_mem, cl_sampler, cl_char, cl_int4, LocalBytes, std::array<int, 3>>);
static_assert(std::is_invocable_v<scale_REAL_float, oclc::Launch, cl_mem, float>);
static_assert(!std::is_invocable_v<scale_REAL_float, oclc::Launch, cl_mem, double>);
static_assert(std::is_invocable_v<delete_, oclc::Launch>);

int main() try {
  cl::Context context = cl::Context::getDefault();
  cl::CommandQueue queue(context);
  auto request = oclc::Request().define("REAL", "double").define("UNROLL", 2).cache(oclc::CacheMode::Off);
  oclc::Program program = std::move(oclc::loadAll(context(), app::kernels::typed(), request).front());

  cl_int4 pixel{{100}};
  cl::Image2D image(context, CL_MEM_COPY_HOST_PTR, {CL_RGBA, CL_SIGNED_INT32}, 1, 1, 0, &pixel);
  cl::Sampler sampler(context, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST);
  std::array<cl_int, 4> out{};
  cl::Buffer buffer(context, CL_MEM_COPY_HOST_PTR, sizeof out, out.data());
  cl::Event done;
  every first(program);
  first(oclc::Launch(queue(), 4).event(&done()), buffer, image, sampler, cl_char{-1}, cl_int4{{0, 0, 0, 20}},
        LocalBytes(8), Settings{3000, 0, 40000});
  scale_REAL_double second(program);
  second(oclc::Launch(queue(), 2, 1, /*globalOffset=*/2).after(done()), buffer, 5.0);
  queue.enqueueReadBuffer(buffer, CL_TRUE, 0, sizeof out, out.data());
  for (cl_int value : out) std::cout << value << ' ';

  scale_REAL_float wrongVariant(program);
} catch (const oclc::Error& error) {
  std::cout << '\n' << error.what() << '\n';
}
