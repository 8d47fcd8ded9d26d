// Images. A kernel's readable image is a texture and its writable one a surface. PTX takes neither in a
// register, so oclc puts a name in place of each operand that is an image or a sampler.

#include "overloads.h"

#define EXACT (CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_NONE | CLK_FILTER_NEAREST)

// An array's layer comes first and is always an integer. The hardware clamps it only from above.
HELPER uint layer(int index) { return index < 0 ? 0 : index; }
HELPER uint layer(float index) { return convert_uint_sat_rte(index); }

// For each geometry, its coordinates as four operands, and those of them that an instruction names.
#define AT_1d(R, at) R(at), R(at), R(at), R(at)
#define AT_2d(R, at) R(at.x), R(at.y), R(at.y), R(at.y)
#define AT_3d(R, at) R(at.x), R(at.y), R(at.z), R(at.z)
#define AT_a1d(R, at) "r"(layer(at.y)), R(at.x), R(at.x), R(at.x)
#define AT_a2d(R, at) "r"(layer(at.z)), R(at.x), R(at.y), R(at.y)
#define NAMED_1d "{%6}"
#define NAMED_2d "{%6, %7}"
#define NAMED_3d "{%6, %7, %8, %9}"
#define NAMED_a1d NAMED_2d
#define NAMED_a2d NAMED_3d

#define FETCH(T, type, OUT, geometry, coordinateType, IN)                                                    \
  T x, y, z, w;                                                                                              \
  __asm("tex." #geometry ".v4." type "." coordinateType " {%0, %1, %2, %3}, [%4, %5, " NAMED_##geometry "];" \
        : OUT(x), OUT(y), OUT(z), OUT(w)                                                                     \
        : "l"(image), "l"(sampler), AT_##geometry(IN, at));                                                  \
  return (T##4)(x, y, z, w)

#define SAMPLE(name, T, type, OUT, IMAGE, geometry, N)                       \
  BUILTIN T##4 name(read_only IMAGE image, sampler_t sampler, float##N at) { \
    FETCH(T, type, OUT, geometry, "f32", "f");                               \
  }                                                                          \
  BUILTIN T##4 name(read_only IMAGE image, int##N at) { return name(image, EXACT, at); }

#define READ(name, T, type, OUT, IMAGE, geometry, N)                       \
  BUILTIN T##4 name(read_only IMAGE image, sampler_t sampler, int##N at) { \
    FETCH(T, type, OUT, geometry, "s32", "r");                             \
  }                                                                        \
  SAMPLE(name, T, type, OUT, IMAGE, geometry, N)

// With one dimension, an integer coordinate addresses a buffer and a float one an image.
#define READS(name, T, type, OUT)                                           \
  BUILTIN T##4 name(read_only image1d_buffer_t image, int at) {             \
    const sampler_t sampler = EXACT;                                        \
    FETCH(T, type, OUT, 1d, "s32", "r");                                    \
  }                                                                         \
  BUILTIN T##4 name(read_only image1d_t image, sampler_t sampler, int at) { \
    return name(image, sampler, (float)at);                                 \
  }                                                                         \
  SAMPLE(name, T, type, OUT, image1d_t, 1d, )                               \
  READ(name, T, type, OUT, image1d_array_t, a1d, 2)                         \
  READ(name, T, type, OUT, image2d_t, 2d, 2)                                \
  READ(name, T, type, OUT, image2d_array_t, a2d, 4)                         \
  READ(name, T, type, OUT, image3d_t, 3d, 4)

READS(read_imagef, float, "f32", "=f")
READS(read_imagei, int, "s32", "=r")
READS(read_imageui, uint, "u32", "=r")

// A depth is read as the first channel.
#define READ_DEPTH(IMAGE, geometry, N, COORDINATE, coordinateType, IN)                    \
  HELPER float4 fetch(read_only IMAGE image, sampler_t sampler, COORDINATE##N at) {       \
    FETCH(float, "f32", "=f", geometry, coordinateType, IN);                              \
  }                                                                                       \
  BUILTIN float read_imagef(read_only IMAGE image, sampler_t sampler, COORDINATE##N at) { \
    return fetch(image, sampler, at).x;                                                   \
  }
#define READS_DEPTH(IMAGE, geometry, N)             \
  READ_DEPTH(IMAGE, geometry, N, int, "s32", "r")   \
  READ_DEPTH(IMAGE, geometry, N, float, "f32", "f") \
  BUILTIN float read_imagef(read_only IMAGE image, int##N at) { return read_imagef(image, EXACT, at); }

READS_DEPTH(image2d_depth_t, 2d, 2)
READS_DEPTH(image2d_array_depth_t, a2d, 4)

#define READ_HALVES(IMAGE, N)                                   \
  BUILTIN half4 read_imageh(read_only IMAGE image, int##N at) { \
    return convert_half4(read_imagef(image, at));               \
  }
#define SAMPLE_HALVES_AT(IMAGE, COORDINATE)                                            \
  BUILTIN half4 read_imageh(read_only IMAGE image, sampler_t sampler, COORDINATE at) { \
    return convert_half4(read_imagef(image, sampler, at));                             \
  }
#define SAMPLE_HALVES(IMAGE, N) \
  READ_HALVES(IMAGE, N) SAMPLE_HALVES_AT(IMAGE, int##N) SAMPLE_HALVES_AT(IMAGE, float##N)

READ_HALVES(image1d_buffer_t, )
SAMPLE_HALVES(image1d_t, )
SAMPLE_HALVES(image1d_array_t, 2)
SAMPLE_HALVES(image2d_t, 2)
SAMPLE_HALVES(image2d_array_t, 4)
SAMPLE_HALVES(image3d_t, 4)

// A surface converts each channel, but does not reorder them. Selects keep this to one basic block.
HELPER uint4 inChannelOrder(uint4 color, int order) {
  bool alphaFirst = order == CLK_A | order == CLK_ARGB;
  return (uint4)(alphaFirst          ? color.w
                 : order == CLK_BGRA ? color.z
                                     : color.x,
                 order == CLK_RA     ? color.w
                 : order == CLK_ARGB ? color.x
                                     : color.y,
                 order == CLK_BGRA   ? color.x
                 : order == CLK_ARGB ? color.y
                                     : color.z,
                 order == CLK_ARGB ? color.z : color.w);
}

// Operand 5 is unused, so that the coordinates have the numbers that they have in a fetch.
#define WRITE(IMAGE, instruction, geometry, N)                                                            \
  BUILTIN void write_imageui(write_only IMAGE image, int##N at, uint4 color) {                            \
    uint4 c = inChannelOrder(color, get_image_channel_order(image));                                      \
    __asm volatile("sust.p." instruction ".v4.b32.trap [%4, " NAMED_##geometry "], {%0, %1, %2, %3};"     \
                   :                                                                                      \
                   : "r"(c.x), "r"(c.y), "r"(c.z), "r"(c.w), "l"(image), "n"(0), AT_##geometry("r", at)); \
  }                                                                                                       \
  BUILTIN void write_imagei(write_only IMAGE image, int##N at, int4 color) {                              \
    write_imageui(image, at, as_uint4(color));                                                            \
  }                                                                                                       \
  BUILTIN void write_imagef(write_only IMAGE image, int##N at, float4 color) {                            \
    write_imageui(image, at, as_uint4(color));                                                            \
  }                                                                                                       \
  BUILTIN void write_imageh(write_only IMAGE image, int##N at, half4 color) {                             \
    write_imagef(image, at, convert_float4(color));                                                       \
  }

WRITE(image1d_t, "1d", 1d, )
WRITE(image1d_buffer_t, "1d_buffer", 1d, )
WRITE(image1d_array_t, "a1d", a1d, 2)
WRITE(image2d_t, "2d", 2d, 2)
WRITE(image2d_array_t, "a2d", a2d, 4)
WRITE(image3d_t, "3d", 3d, 4)

#define QUERY(R, IMAGE, instruction, property)                                    \
  BUILTIN R get_image_##property(IMAGE image) {                                   \
    int value;                                                                    \
    __asm(instruction "." #property ".b32 %0, [%1];" : "=r"(value) : "l"(image)); \
    return value;                                                                 \
  }

#define LINE_QUERIES(IMAGE, instruction)            \
  QUERY(int, IMAGE, instruction, channel_data_type) \
  QUERY(int, IMAGE, instruction, channel_order)     \
  QUERY(int, IMAGE, instruction, width)

#define PLANE_QUERIES(IMAGE, instruction) \
  LINE_QUERIES(IMAGE, instruction)        \
  QUERY(int, IMAGE, instruction, height)  \
  BUILTIN int2 get_image_dim(IMAGE image) { return (int2)(get_image_width(image), get_image_height(image)); }

#define QUERIES(ACCESS, instruction)                                                           \
  LINE_QUERIES(ACCESS image1d_t, instruction)                                                  \
  LINE_QUERIES(ACCESS image1d_buffer_t, instruction)                                           \
  LINE_QUERIES(ACCESS image1d_array_t, instruction)                                            \
  QUERY(size_t, ACCESS image1d_array_t, instruction, array_size)                               \
  PLANE_QUERIES(ACCESS image2d_t, instruction)                                                 \
  PLANE_QUERIES(ACCESS image2d_array_t, instruction)                                           \
  QUERY(size_t, ACCESS image2d_array_t, instruction, array_size)                               \
  LINE_QUERIES(ACCESS image3d_t, instruction)                                                  \
  QUERY(int, ACCESS image3d_t, instruction, height)                                            \
  QUERY(int, ACCESS image3d_t, instruction, depth)                                             \
  BUILTIN int4 get_image_dim(ACCESS image3d_t image) {                                         \
    return (int4)(get_image_width(image), get_image_height(image), get_image_depth(image), 0); \
  }

PLANE_QUERIES(read_only image2d_depth_t, "txq")
PLANE_QUERIES(read_only image2d_array_depth_t, "txq")
QUERY(size_t, read_only image2d_array_depth_t, "txq", array_size)
QUERIES(read_only, "txq")
QUERIES(write_only, "suq")
