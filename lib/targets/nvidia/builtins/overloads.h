// Macros that define a built-in function for many types and widths.
#pragma once

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define BUILTIN __attribute__((overloadable, always_inline))
#define HELPER static __attribute__((overloadable, always_inline))

// oclc puts a constant in its place: 86 for sm_86, which also stands for all later ones.
uint __oclc_architecture(void);

// Each wider vector is made from two narrower ones: F(width, low width, low lanes, high width, high lanes).
#define EACH_WIDTH(F, ...)        \
  F(2, , s0, , s1, __VA_ARGS__)   \
  F(3, 2, s01, , s2, __VA_ARGS__) \
  F(4, 2, lo, 2, hi, __VA_ARGS__) \
  F(8, 4, lo, 4, hi, __VA_ARGS__) \
  F(16, 8, lo, 8, hi, __VA_ARGS__)

#define UNARY_VECTOR(N, L, low, H, high, T, name) \
  BUILTIN T##N name(T##N x) { return (T##N)(name(x.low), name(x.high)); }
#define BINARY_VECTOR(N, L, low, H, high, T, U, name) \
  BUILTIN T##N name(T##N x, U##N y) { return (T##N)(name(x.low, y.low), name(x.high, y.high)); }
#define TERNARY_VECTOR(N, L, low, H, high, T, name)                         \
  BUILTIN T##N name(T##N x, T##N y, T##N z) {                               \
    return (T##N)(name(x.low, y.low, z.low), name(x.high, y.high, z.high)); \
  }

// These define `name` for a scalar type and its vectors, from an expression in x, y and z.
#define UNARY(T, name, value)           \
  BUILTIN T name(T x) { return value; } \
  EACH_WIDTH(UNARY_VECTOR, T, name)
#define BINARY_MIXED(T, U, name, value)      \
  BUILTIN T name(T x, U y) { return value; } \
  EACH_WIDTH(BINARY_VECTOR, T, U, name)
#define BINARY(T, name, value) BINARY_MIXED(T, T, name, value)
#define TERNARY(T, name, value)                   \
  BUILTIN T name(T x, T y, T z) { return value; } \
  EACH_WIDTH(TERNARY_VECTOR, T, name)

// Defines convert_TO, with the suffix, for a scalar and its vectors, from an expression in x.
#define CONVERT_VECTOR(N, L, low, H, high, TO, FROM, suffix)                         \
  BUILTIN TO##N convert_##TO##N##suffix(FROM##N x) {                                 \
    return (TO##N)(convert_##TO##L##suffix(x.low), convert_##TO##H##suffix(x.high)); \
  }

#define CONVERT(TO, FROM, suffix, value)                    \
  BUILTIN TO convert_##TO##suffix(FROM x) { return value; } \
  EACH_WIDTH(CONVERT_VECTOR, TO, FROM, suffix)

// Declares original_NAME, which is libclc's function of that mangled name.
#define ORIGINAL(R, name, mangled, ...) \
  R __attribute__((overloadable)) original_##name(__VA_ARGS__) __asm("original._Z" mangled);

// On this target a private pointer is a generic one, and the two have one mangled name.
#define EACH_WRITABLE_SPACE(F, ...) F(global, __VA_ARGS__) F(local, __VA_ARGS__) F(, __VA_ARGS__)

// Defines name(x, second) for vectors and for each space, from its scalar form with a private pointer.
#define SECOND_RESULT_IN(SPACE, T, U, name) \
  BUILTIN T name(T x, SPACE U* second) {    \
    U own;                                  \
    T result = name(x, &own);               \
    *second = own;                          \
    return result;                          \
  }
#define SECOND_RESULT_VECTOR(N, L, low, H, high, T, U, name)          \
  BUILTIN T##N name(T##N x, U##N* second) {                           \
    U##L lower;                                                       \
    U##H higher;                                                      \
    T##N result = (T##N)(name(x.low, &lower), name(x.high, &higher)); \
    *second = (U##N)(lower, higher);                                  \
    return result;                                                    \
  }                                                                   \
  SECOND_RESULT_IN(global, T##N, U##N, name) SECOND_RESULT_IN(local, T##N, U##N, name)
#define SECOND_RESULT(T, U, name)      \
  SECOND_RESULT_IN(global, T, U, name) \
  SECOND_RESULT_IN(local, T, U, name) EACH_WIDTH(SECOND_RESULT_VECTOR, T, U, name)

#define SINCOS_IN(SPACE, T)                \
  BUILTIN T sincos(T x, SPACE T* cosine) { \
    *cosine = cos(x);                      \
    return sin(x);                         \
  }
#define SINCOS_VECTOR(N, L, low, H, high, T) EACH_WRITABLE_SPACE(SINCOS_IN, T##N)
// The optimizer merges the work that sin and cos have in common.
#define SINCOS(T) EACH_WRITABLE_SPACE(SINCOS_IN, T) EACH_WIDTH(SINCOS_VECTOR, T)
