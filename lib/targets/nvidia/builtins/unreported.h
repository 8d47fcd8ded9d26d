// Functions that NVIDIA's driver has, and that Clang does not declare with the driver's macros.

// Clang dropped the scalar forms of vloada_half and vstorea_half, which the specification lacks.
#define __OCLC_HALF_LOAD(SPACE) float __attribute__((overloadable)) vloada_half(size_t, const SPACE half*);

#define __OCLC_HALF_STORES(SPACE, T)                                           \
  void __attribute__((overloadable)) vstorea_half(T, size_t, SPACE half*);     \
  void __attribute__((overloadable)) vstorea_half_rte(T, size_t, SPACE half*); \
  void __attribute__((overloadable)) vstorea_half_rtn(T, size_t, SPACE half*); \
  void __attribute__((overloadable)) vstorea_half_rtp(T, size_t, SPACE half*); \
  void __attribute__((overloadable)) vstorea_half_rtz(T, size_t, SPACE half*);

#ifdef cl_khr_fp64
#define __OCLC_HALVES(SPACE) \
  __OCLC_HALF_LOAD(SPACE) __OCLC_HALF_STORES(SPACE, float) __OCLC_HALF_STORES(SPACE, double)
#else
#define __OCLC_HALVES(SPACE) __OCLC_HALF_LOAD(SPACE) __OCLC_HALF_STORES(SPACE, float)
#endif

__OCLC_HALF_LOAD(__constant)
__OCLC_HALVES(__global)
__OCLC_HALVES(__local)
// A pointer with no space is private or, where the language has them, generic.
__OCLC_HALVES()

// OpenCL C 3.0 has every order and scope of atomic function, though none of their feature macros.
#if (__OPENCL_C_VERSION__ >= 300 || __OPENCL_CPP_VERSION__ >= 202100) && \
    !defined(__opencl_c_atomic_order_seq_cst) && !defined(__opencl_c_generic_address_space)

#define memory_order_seq_cst ((memory_order)__ATOMIC_SEQ_CST)

#define __OCLC_FORMS(R, name, ...)                                            \
  R __attribute__((overloadable)) name(__VA_ARGS__);                          \
  R __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order); \
  R __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order, memory_scope);

#define __OCLC_COMPARE(name, ...)                                                              \
  bool __attribute__((overloadable)) name(__VA_ARGS__);                                        \
  bool __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order, memory_order); \
  bool __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order, memory_order, memory_scope);

#define __OCLC_COMPARES(name, A, T)       \
  __OCLC_COMPARE(name, A, __global T*, T) \
  __OCLC_COMPARE(name, A, __local T*, T)  \
  __OCLC_COMPARE(name, A, __private T*, T)

#define __OCLC_ACCESSES(A, T)                         \
  __OCLC_FORMS(T, atomic_load, A)                     \
  __OCLC_FORMS(void, atomic_store, A, T)              \
  __OCLC_FORMS(T, atomic_exchange, A, T)              \
  __OCLC_COMPARES(atomic_compare_exchange_weak, A, T) \
  __OCLC_COMPARES(atomic_compare_exchange_strong, A, T)

#define __OCLC_INTEGER(A, T)              \
  __OCLC_ACCESSES(A, T)                   \
  __OCLC_FORMS(T, atomic_fetch_add, A, T) \
  __OCLC_FORMS(T, atomic_fetch_sub, A, T) \
  __OCLC_FORMS(T, atomic_fetch_and, A, T) \
  __OCLC_FORMS(T, atomic_fetch_or, A, T)  \
  __OCLC_FORMS(T, atomic_fetch_xor, A, T) \
  __OCLC_FORMS(T, atomic_fetch_min, A, T) \
  __OCLC_FORMS(T, atomic_fetch_max, A, T)

#if defined(cl_khr_int64_base_atomics) && defined(cl_khr_int64_extended_atomics) && defined(cl_khr_fp64)
#define __OCLC_WIDE(SPACE)                            \
  __OCLC_INTEGER(volatile SPACE atomic_long*, long)   \
  __OCLC_INTEGER(volatile SPACE atomic_ulong*, ulong) \
  __OCLC_ACCESSES(volatile SPACE atomic_double*, double)
#else
#define __OCLC_WIDE(SPACE)
#endif

#define __OCLC_ATOMICS(SPACE)                                               \
  __OCLC_INTEGER(volatile SPACE atomic_int*, int)                           \
  __OCLC_INTEGER(volatile SPACE atomic_uint*, uint)                         \
  __OCLC_ACCESSES(volatile SPACE atomic_float*, float)                      \
  __OCLC_FORMS(bool, atomic_flag_test_and_set, volatile SPACE atomic_flag*) \
  __OCLC_FORMS(void, atomic_flag_clear, volatile SPACE atomic_flag*)        \
  __OCLC_WIDE(SPACE)

__OCLC_ATOMICS(__global)
__OCLC_ATOMICS(__local)

#endif
