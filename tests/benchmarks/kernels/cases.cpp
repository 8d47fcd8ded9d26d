#include "cases.hpp"

#include <cstring>
#include <random>

namespace benchmark {
namespace {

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

}  // namespace

std::vector<Case> cases(Scale scale) {
  using Arguments = std::vector<Argument>;
  auto size = [&](size_t cpu, size_t gpu) { return scale == Scale::Cpu ? cpu : gpu; };
  size_t large = size(1 << 22, 1 << 26), groups = size(256, 4096), order = size(256, 4096),
         bodies = size(1 << 11, 1 << 17), cube = size(192, 384), side = size(256, 4096),
         elements = size(1 << 15, 1 << 23), rows = size(1 << 13, 1 << 18);
  return {
      {"stream", Values::Floats, line(large / 4),
       [=] {
         return Arguments{Buffer{poison(large)}, Buffer{randomFloats(large)}, Buffer{randomFloats(large)}};
       }},
      {"reduction", Values::Floats, line(groups * 256),
       [=] {
         return Arguments{Buffer{poison(groups)}, Buffer{randomFloats(large)}, cl_int(large)};
       }},
      {"matrix_product",
       Values::Floats,
       {{order / 4, order / 4, 1}, {16, 16, 1}},
       [=] {
         size_t count = order * order;
         return Arguments{Buffer{poison(count)}, Buffer{randomFloats(count)}, Buffer{randomFloats(count)},
                          cl_int(order)};
       }},
      {"nbody", Values::Floats, line(bodies),
       [=] {
         return Arguments{Buffer{poison(4 * bodies)}, Buffer{randomFloats(4 * bodies)},
                          LocalMemory{256 * sizeof(cl_float4)}, cl_int(bodies)};
       }},
      {"stencil",
       Values::Floats,
       {{cube, cube, cube}, {64, 4, 1}},
       [=] {
         return Arguments{Buffer{poison(cube * cube * cube)}, Buffer{randomFloats(cube * cube * cube)},
                          cl_int(cube)};
       }},
      elementwise("transcendental", Values::Floats, elements),
      elementwise("hashing", Values::Integers, 2 * elements),
      {"image_filter",
       Values::Floats,
       {{side, side, 1}, {16, 16, 1}},
       [=] {
         return Arguments{Image{side, poison(4 * side * side)}, Image{side, randomFloats(4 * side * side)}};
       }},
      {"histogram", Values::Integers, line(groups * 256),
       [=] {
         return Arguments{Buffer{Words(256)}, Buffer{randomFloats(large)}, cl_int(large)};
       }},
      elementwise("option_prices", Values::Floats, elements),
      elementwise("block_cipher", Values::Integers, elements),
      elementwise("to_bytes", Values::Integers, 4 * elements),
      elementwise("table_rows", Values::Floats, elements),
      elementwise("digest", Values::Integers, elements),
      elementwise("chosen_slots", Values::Integers, elements),
      elementwise("nested_calls", Values::Integers, elements),
      elementwise("record_copies", Values::Integers, elements),
      elementwise("pixel_lanes", Values::Integers, 4 * elements),
      elementwise("short_loops", Values::Integers, 4 * elements),
      {"strided_maximum", Values::Floats, line(groups * 4),
       [=] {
         return Arguments{Buffer{poison(groups * 4)}, Buffer{randomFloats(large)}, cl_int(large)};
       }},
      {"convolution", Values::Floats, line(4 * elements),
       [=] {
         return Arguments{Buffer{poison(4 * elements)}, Buffer{randomFloats(4 * elements + 63)},
                          Buffer{randomFloats(63)}, cl_int(63)};
       }},
      {"row_sums", Values::Floats, line(rows),
       [=] {
         return Arguments{Buffer{poison(rows)}, Buffer{randomFloats(rows * 200)}, Buffer{randomFloats(200)},
                          cl_int(200)};
       }},
      {"transform", Values::Floats, line(2 * elements),
       [=] {
         return Arguments{Buffer{poison(8 * elements)}, Buffer{randomFloats(8 * elements)},
                          Buffer{randomFloats(256)}};
       }},
      {"polynomial", Values::Floats, line(elements),
       [=] {
         return Arguments{Buffer{poison(16 * elements)}, Buffer{randomFloats(16 * elements)},
                          Buffer{randomFloats(64)}, cl_int(63)};
       }},
  };
}

}  // namespace benchmark
