// blur [--image] INPUT.png OUTPUT.png
// Blurs a picture with a tile in local memory or, with --image, with images and a sampler.

#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#define CL_HPP_TARGET_OPENCL_VERSION 120
#include <png.h>
#include <CL/opencl.hpp>

#include <iostream>

#include "blur_kernels.hpp"

namespace {

struct Picture {
  cl_int width;
  cl_int height;
  std::vector<png_byte> rgba;
};

Picture readPng(const std::string& path) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  if (!png_image_begin_read_from_file(&png, path.c_str()))
    throw std::runtime_error(path + ": " + png.message);
  // The kernel indexes pixels with an int.
  if (cl_ulong(png.width) * png.height > 1 << 28) throw std::runtime_error(path + ": more than 2^28 pixels");
  png.format = PNG_FORMAT_RGBA;
  Picture picture{cl_int(png.width), cl_int(png.height), std::vector<png_byte>(PNG_IMAGE_SIZE(png))};
  if (!png_image_finish_read(&png, nullptr, picture.rgba.data(), 0, nullptr))
    throw std::runtime_error(path + ": " + png.message);
  return picture;
}

void writePng(const std::string& path, const Picture& picture) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  png.width = picture.width;
  png.height = picture.height;
  png.format = PNG_FORMAT_RGBA;
  if (!png_image_write_to_file(&png, path.c_str(), 0, picture.rgba.data(), 0, nullptr))
    throw std::runtime_error(path + ": " + png.message);
}

void blurWithTiles(const cl::Context& context, const cl::Device& device, Picture& picture) {
  blur_kernels::blur_cl::blur blur(oclc::load(context(), device(), blur_kernels::blur()));
  cl::CommandQueue queue(context, device);
  size_t bytes = picture.rgba.size();
  cl::Buffer input(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, bytes, picture.rgba.data());
  cl::Buffer output(context, CL_MEM_WRITE_ONLY, bytes);

  // The kernel requires groups of 16 by 16, and the global size must be a multiple of that.
  auto roundUp = [](size_t size) { return (size + 15) / 16 * 16; };
  blur({queue(), {roundUp(picture.width), roundUp(picture.height)}}, input, output, picture.width,
       picture.height);
  queue.enqueueReadBuffer(output, CL_TRUE, 0, bytes, picture.rgba.data());
}

void blurWithImages(const cl::Context& context, const cl::Device& device, Picture& picture) {
  blur_kernels::blur_image_cl::blur_image blur(oclc::load(context(), device(), blur_kernels::blur_image()));
  cl::CommandQueue queue(context, device);
  size_t width = picture.width;
  size_t height = picture.height;
  cl::ImageFormat format(CL_RGBA, CL_UNORM_INT8);
  cl::Image2D input(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, format, width, height, 0,
                    picture.rgba.data());
  cl::Image2D output(context, CL_MEM_WRITE_ONLY, format, width, height);

  blur({queue(), {width, height}}, input, output);
  queue.enqueueReadImage(output, CL_TRUE, {0, 0, 0}, {width, height, 1}, 0, 0, picture.rgba.data());
}

}  // namespace

int main(int argc, char** argv) try {
  bool withImages = argc > 1 && std::string(argv[1]) == "--image";
  if (argc != (withImages ? 4 : 3)) {
    std::cerr << "usage: blur [--image] INPUT.png OUTPUT.png\n";
    return 2;
  }
  Picture picture = readPng(argv[argc - 2]);
  cl::Device device = cl::Device::getDefault();
  (withImages ? blurWithImages : blurWithTiles)(cl::Context(device), device, picture);
  writePng(argv[argc - 1], picture);
  std::cout << "Blurred " << picture.width << " x " << picture.height << " pixels on "
            << device.getInfo<CL_DEVICE_NAME>() << '\n';
} catch (const cl::Error& error) {
  std::cerr << "error: " << error.what() << " gave " << error.err() << '\n';
  return 1;
} catch (const std::exception& error) {
  std::cerr << "error: " << error.what() << '\n';
  return 1;
}
