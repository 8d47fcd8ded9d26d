// The functions of Intel's extensions. Clang declares none of them on demand, and its full header has few.
// Each name must begin with "intel_", since this is read only for a source that has such a name.

#define __OCLC_INTEL __attribute__((overloadable, convergent))

// Each of these applies F to the suffixes of some vector lengths.
#define __OCLC_POWERS_TO_8(F, ...) F(, __VA_ARGS__) F(2, __VA_ARGS__) F(4, __VA_ARGS__) F(8, __VA_ARGS__)
#define __OCLC_POWERS_TO_16(F, ...) __OCLC_POWERS_TO_8(F, __VA_ARGS__) F(16, __VA_ARGS__)
#define __OCLC_LENGTHS_TO_8(F, ...) __OCLC_POWERS_TO_8(F, __VA_ARGS__) F(3, __VA_ARGS__)
#define __OCLC_LENGTHS_TO_16(F, ...) __OCLC_POWERS_TO_16(F, __VA_ARGS__) F(3, __VA_ARGS__)

#ifdef __IMAGE_SUPPORT__
#define __OCLC_IF_IMAGES(...) __VA_ARGS__
#else
#define __OCLC_IF_IMAGES(...)
#endif
#if defined(__IMAGE_SUPPORT__) && defined(__opencl_c_read_write_images)
#define __OCLC_IF_READ_WRITE(...) __VA_ARGS__
#else
#define __OCLC_IF_READ_WRITE(...)
#endif
#ifdef cl_intel_subgroup_local_block_io
#define __OCLC_IF_LOCAL(...) __VA_ARGS__
#else
#define __OCLC_IF_LOCAL(...)
#endif

#define __OCLC_SHUFFLES(n, T)                                       \
  T##n __OCLC_INTEL intel_sub_group_shuffle(T##n, uint);            \
  T##n __OCLC_INTEL intel_sub_group_shuffle_down(T##n, T##n, uint); \
  T##n __OCLC_INTEL intel_sub_group_shuffle_up(T##n, T##n, uint);   \
  T##n __OCLC_INTEL intel_sub_group_shuffle_xor(T##n, uint);

#define __OCLC_BLOCKS(n, T, suffix)                                                                \
  T##n __OCLC_INTEL intel_sub_group_block_read##suffix##n(const __global T*);                      \
  void __OCLC_INTEL intel_sub_group_block_write##suffix##n(__global T*, T##n);                     \
  __OCLC_IF_LOCAL(T##n __OCLC_INTEL intel_sub_group_block_read##suffix##n(const __local T*);       \
                  void __OCLC_INTEL intel_sub_group_block_write##suffix##n(__local T*, T##n);)     \
  __OCLC_IF_IMAGES(                                                                                \
      T##n __OCLC_INTEL intel_sub_group_block_read##suffix##n(read_only image2d_t, int2);          \
      void __OCLC_INTEL intel_sub_group_block_write##suffix##n(write_only image2d_t, int2, T##n);) \
  __OCLC_IF_READ_WRITE(                                                                            \
      T##n __OCLC_INTEL intel_sub_group_block_read##suffix##n(read_write image2d_t, int2);         \
      void __OCLC_INTEL intel_sub_group_block_write##suffix##n(read_write image2d_t, int2, T##n);)

#define __OCLC_BROADCAST(n, T) T##n __OCLC_INTEL intel_sub_group_broadcast(T##n, uint);

#define __OCLC_OPERATION(T, operation)                          \
  T __OCLC_INTEL intel_sub_group_reduce_##operation(T);         \
  T __OCLC_INTEL intel_sub_group_scan_exclusive_##operation(T); \
  T __OCLC_INTEL intel_sub_group_scan_inclusive_##operation(T);

#define __OCLC_NARROW(T)                   \
  __OCLC_LENGTHS_TO_16(__OCLC_SHUFFLES, T) \
  __OCLC_LENGTHS_TO_8(__OCLC_BROADCAST, T) \
  __OCLC_OPERATION(T, add) __OCLC_OPERATION(T, min) __OCLC_OPERATION(T, max)

#ifdef cl_intel_subgroups
__OCLC_LENGTHS_TO_16(__OCLC_SHUFFLES, int)
__OCLC_LENGTHS_TO_16(__OCLC_SHUFFLES, uint)
__OCLC_LENGTHS_TO_16(__OCLC_SHUFFLES, float)
__OCLC_SHUFFLES(, long)
__OCLC_SHUFFLES(, ulong)
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__OCLC_SHUFFLES(, half)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#ifdef cl_khr_fp64
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
__OCLC_SHUFFLES(, double)
#pragma OPENCL EXTENSION cl_khr_fp64 : disable
#endif
__OCLC_POWERS_TO_8(__OCLC_BLOCKS, uint, )
__OCLC_POWERS_TO_8(__OCLC_BLOCKS, uint, _ui)
#endif

#ifdef cl_intel_subgroups_char
__OCLC_NARROW(char)
__OCLC_NARROW(uchar)
__OCLC_POWERS_TO_16(__OCLC_BLOCKS, uchar, _uc)
#endif

#ifdef cl_intel_subgroups_short
__OCLC_NARROW(short)
__OCLC_NARROW(ushort)
__OCLC_POWERS_TO_16(__OCLC_BLOCKS, ushort, _us)
#endif

#ifdef cl_intel_subgroups_long
__OCLC_POWERS_TO_8(__OCLC_BLOCKS, ulong, _ul)
#endif

#ifdef cl_intel_subgroup_buffer_prefetch
#define __OCLC_PREFETCH(n, T, suffix) \
  void __OCLC_INTEL intel_sub_group_block_prefetch##suffix##n(const __global T*);
__OCLC_POWERS_TO_16(__OCLC_PREFETCH, uchar, _uc)
__OCLC_POWERS_TO_16(__OCLC_PREFETCH, ushort, _us)
__OCLC_POWERS_TO_8(__OCLC_PREFETCH, uint, _ui)
__OCLC_POWERS_TO_8(__OCLC_PREFETCH, ulong, _ul)
#endif

#if defined(cl_intel_media_block_io) && defined(__IMAGE_SUPPORT__)
#define __OCLC_MEDIA_ACCESS(T, suffix, reading, writing)                                      \
  T __OCLC_INTEL intel_sub_group_media_block_read##suffix(int2, int, int, reading image2d_t); \
  void __OCLC_INTEL intel_sub_group_media_block_write##suffix(int2, int, int, T, writing image2d_t);
#define __OCLC_MEDIA(n, T, suffix)                            \
  __OCLC_MEDIA_ACCESS(T##n, suffix##n, read_only, write_only) \
  __OCLC_IF_READ_WRITE(__OCLC_MEDIA_ACCESS(T##n, suffix##n, read_write, read_write))
__OCLC_POWERS_TO_16(__OCLC_MEDIA, uchar, _uc)
__OCLC_POWERS_TO_16(__OCLC_MEDIA, ushort, _us)
__OCLC_POWERS_TO_8(__OCLC_MEDIA, uint, _ui)
#endif

#ifdef cl_intel_subgroup_2d_block_io
#define __OCLC_REGION __global void*, int, int, int, int2
#define __OCLC_2D(name, T) void __OCLC_INTEL intel_sub_group_2d_block_##name(__OCLC_REGION, __private T*);
#define __OCLC_2D_PREFETCH(shape) void __OCLC_INTEL intel_sub_group_2d_block_prefetch_##shape(__OCLC_REGION);
#define __OCLC_2D_READ(shape, T) __OCLC_2D(read_##shape, T) __OCLC_2D_PREFETCH(shape)
#define __OCLC_2D_READS(rows)                \
  __OCLC_2D_READ(8b_##rows##r32x1c, ushort)  \
  __OCLC_2D_READ(8b_##rows##r32x2c, ushort)  \
  __OCLC_2D_READ(16b_##rows##r16x1c, ushort) \
  __OCLC_2D_READ(16b_##rows##r16x2c, ushort) \
  __OCLC_2D_READ(32b_##rows##r8x1c, uint)    \
  __OCLC_2D_READ(32b_##rows##r8x2c, uint)    \
  __OCLC_2D_READ(32b_##rows##r16x1c, uint)
#define __OCLC_2D_READS_AND_WRITES(rows)      \
  __OCLC_2D_READS(rows)                       \
  __OCLC_2D(write_8b_##rows##r16x1c, uchar)   \
  __OCLC_2D(write_8b_##rows##r32x1c, ushort)  \
  __OCLC_2D(write_16b_##rows##r16x1c, ushort) \
  __OCLC_2D(write_32b_##rows##r16x1c, uint)
__OCLC_2D_READS_AND_WRITES(1)
__OCLC_2D_READS_AND_WRITES(2)
__OCLC_2D_READS_AND_WRITES(4)
__OCLC_2D_READS_AND_WRITES(8)
__OCLC_2D_READS(16)
__OCLC_2D_READS(32)
__OCLC_2D_READ(8b_8r16x4c, uchar)
__OCLC_2D_READ(8b_16r16x4c, uchar)
__OCLC_2D_READ(8b_32r16x4c, uchar)
__OCLC_2D_PREFETCH(8b_32r16x1c)
__OCLC_2D_PREFETCH(8b_32r16x2c)
__OCLC_2D(read_transform_8b_32r16x1c, uint)
__OCLC_2D(read_transform_8b_32r16x2c, uint)
__OCLC_2D(read_transform_8b_32r16x4c, uint)
__OCLC_2D(read_transform_16b_16r16x1c, uint)
__OCLC_2D(read_transform_16b_16r16x2c, uint)
__OCLC_2D(read_transform_16b_32r16x1c, uint)
__OCLC_2D(read_transform_16b_32r16x2c, uint)
__OCLC_2D(read_transpose_32b_16r8x1c, uint)
__OCLC_2D(read_transpose_32b_32r8x1c, uint)
#endif

// Intel's library has these under unmangled names.
#ifdef cl_intel_subgroup_extended_block_read
#define __OCLC_EXTENDED(T, shape) \
  T __attribute__((convergent)) intel_subgroup_block_read_##shape(__global void*, int, int, int, int2);
#define __OCLC_EXTENDED_ROWS(T, rows) \
  __OCLC_EXTENDED(T, u8_m##rows##k32v2) __OCLC_EXTENDED(T, u16_m##rows##k16v2)
__OCLC_EXTENDED_ROWS(ushort2, 1)
__OCLC_EXTENDED_ROWS(ushort4, 2)
__OCLC_EXTENDED_ROWS(ushort8, 4)
__OCLC_EXTENDED_ROWS(ushort16, 8)
__OCLC_EXTENDED(uint8, transform_u8_k32)
__OCLC_EXTENDED(uint8, transform_u16_k16)
__OCLC_EXTENDED(uint8, transpose_u32_k8)
__OCLC_EXTENDED(uint16, transpose_u32_k16)
__OCLC_EXTENDED(ulong4, transpose_u64_k4)
__OCLC_EXTENDED(ulong8, transpose_u64_k8)
#endif

// A, B and C hold a work-item's part of each matrix, so A is half as wide in sub-groups of 16 as in those
// of 8.
#define __OCLC_MAD(n, name, A, B, C) C##n __OCLC_INTEL intel_sub_group_##name(A##n, B, C##n);
#define __OCLC_MADS(name, A, B, C) __OCLC_POWERS_TO_8(__OCLC_MAD, name, A, B, C)
#define __OCLC_HALVED_MADS(name, A, B, C)                  \
  C##2 __OCLC_INTEL intel_sub_group_##name(A, B, C##2);    \
  C##4 __OCLC_INTEL intel_sub_group_##name(A##2, B, C##4); \
  C##8 __OCLC_INTEL intel_sub_group_##name(A##4, B, C##8);
#define __OCLC_SIGNS(F, aBits, bBits, name, A, B) \
  F(i##aBits##_i##bBits##_##name, A, B, int)      \
  F(i##aBits##_u##bBits##_##name, A, u##B, int)   \
  F(u##aBits##_i##bBits##_##name, u##A, B, int)   \
  F(u##aBits##_u##bBits##_##name, u##A, u##B, int)

#ifdef cl_intel_subgroup_matrix_multiply_accumulate
#define __OCLC_MATRICES(Whole, Half)                           \
  __OCLC_SIGNS(__OCLC_MADS, 8, 8, matrix_mad_k32, Whole, int8) \
  __OCLC_SIGNS(__OCLC_MADS, 8, 4, matrix_mad_k32, Whole, int4) \
  __OCLC_SIGNS(__OCLC_MADS, 8, 2, matrix_mad_k32, Whole, int2) \
  __OCLC_SIGNS(__OCLC_MADS, 4, 8, matrix_mad_k32, Half, int8)  \
  __OCLC_SIGNS(__OCLC_MADS, 4, 4, matrix_mad_k64, Whole, int8) \
  __OCLC_SIGNS(__OCLC_MADS, 4, 2, matrix_mad_k64, Whole, int4) \
  __OCLC_SIGNS(__OCLC_MADS, 2, 4, matrix_mad_k64, Half, int8)  \
  __OCLC_SIGNS(__OCLC_MADS, 2, 2, matrix_mad_k64, Half, int4)  \
  __OCLC_MADS(bf16_bf16_matrix_mad_k16, Whole, int8, float)    \
  __OCLC_MADS(f16_f16_matrix_mad_k16, Whole, int8, float)
__OCLC_MATRICES(int, short)
__OCLC_MATRICES(short, char)
__OCLC_SIGNS(__OCLC_MADS, 2, 8, matrix_mad_k32, char, int8)
__OCLC_MADS(bf16_bf16_matrix_mad_k16, short, int8, short)
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__OCLC_MADS(f16_f16_matrix_mad_k16, short, int8, half)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#define __OCLC_BF16(n, ...)                                  \
  short##n __OCLC_INTEL intel_convert_f32_to_bf16(float##n); \
  float##n __OCLC_INTEL intel_convert_bf16_to_f32(short##n); \
  int##n __OCLC_INTEL intel_convert_f32_to_bf16_packed(float##n, float##n);
__OCLC_LENGTHS_TO_16(__OCLC_BF16, )
#endif

#ifdef cl_intel_subgroup_matrix_multiply_accumulate_tf32
__OCLC_MAD(, tf32_tf32_matrix_mad_k8, float, float8, float)
__OCLC_HALVED_MADS(tf32_tf32_matrix_mad_k8, float, float8, float)
#define __OCLC_TF32(n, ...) float##n intel_convert_tfloat32##n##_as_float##n(float##n);
__OCLC_LENGTHS_TO_16(__OCLC_TF32, )
#endif

#ifdef cl_intel_subgroup_split_matrix_multiply_accumulate
__OCLC_SIGNS(__OCLC_HALVED_MADS, 8, 8, split_matrix_mad_k32, int, int8)
__OCLC_HALVED_MADS(bf16_bf16_split_matrix_mad_k16, int, int8, float)
__OCLC_HALVED_MADS(f16_f16_split_matrix_mad_k16, int, int8, float)
#endif

#ifdef cl_intel_bfloat16_conversions
#define __OCLC_BFLOAT16(n, ...)                                              \
  ushort##n __OCLC_INTEL intel_convert_bfloat16##n##_as_ushort##n(float##n); \
  float##n __OCLC_INTEL intel_convert_as_bfloat16##n##_float##n(ushort##n);
__OCLC_LENGTHS_TO_16(__OCLC_BFLOAT16, )
#endif

#ifdef cl_intel_sigmoid
#define __OCLC_SIGMOID(n, T) T##n __OCLC_INTEL intel_sigmoid(T##n);
__OCLC_LENGTHS_TO_16(__OCLC_SIGMOID, float)
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__OCLC_LENGTHS_TO_16(__OCLC_SIGMOID, half)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#endif

#if defined(__OPENCL_CPP_VERSION__) || __OPENCL_C_VERSION__ >= 200
#define __OCLC_BARRIER(name)                  \
  void __OCLC_INTEL name(cl_mem_fence_flags); \
  void __OCLC_INTEL name(cl_mem_fence_flags, memory_scope);
#else
#define __OCLC_BARRIER(name) void __OCLC_INTEL name(cl_mem_fence_flags);
#endif

#ifdef cl_intel_split_work_group_barrier
__OCLC_BARRIER(intel_work_group_barrier_arrive)
__OCLC_BARRIER(intel_work_group_barrier_wait)
#endif

#ifdef cl_intel_concurrent_dispatch
__OCLC_BARRIER(intel_device_barrier)
bool __OCLC_INTEL intel_is_device_barrier_valid(void);
#endif
