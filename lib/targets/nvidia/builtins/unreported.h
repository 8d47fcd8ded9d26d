// What NVIDIA's driver has, and Clang does not declare with the driver's macros.

// After its pragma there is arithmetic on halves, though no function of them.
#ifndef cl_khr_fp16
typedef half half2 __attribute__((ext_vector_type(2)));
typedef half half3 __attribute__((ext_vector_type(3)));
typedef half half4 __attribute__((ext_vector_type(4)));
typedef half half8 __attribute__((ext_vector_type(8)));
typedef half half16 __attribute__((ext_vector_type(16)));
#endif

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

#if __OPENCL_C_VERSION__ >= 300 || __OPENCL_CPP_VERSION__ >= 202100

// OpenCL C 3.0 has the functions of work-groups, though not their feature macro.
#ifndef __opencl_c_work_group_collective_functions

#define __OCLC_COLLECTIVE __attribute__((overloadable, convergent))
#define __OCLC_OPERATION(T, op)                          \
  T __OCLC_COLLECTIVE work_group_reduce_##op(T);         \
  T __OCLC_COLLECTIVE work_group_scan_inclusive_##op(T); \
  T __OCLC_COLLECTIVE work_group_scan_exclusive_##op(T);
#define __OCLC_COLLECTIVES(T)                                          \
  T __OCLC_COLLECTIVE work_group_broadcast(T, size_t);                 \
  T __OCLC_COLLECTIVE work_group_broadcast(T, size_t, size_t);         \
  T __OCLC_COLLECTIVE work_group_broadcast(T, size_t, size_t, size_t); \
  __OCLC_OPERATION(T, add) __OCLC_OPERATION(T, min) __OCLC_OPERATION(T, max)

int __OCLC_COLLECTIVE work_group_all(int);
int __OCLC_COLLECTIVE work_group_any(int);
__OCLC_COLLECTIVES(int)
__OCLC_COLLECTIVES(uint)
__OCLC_COLLECTIVES(long)
__OCLC_COLLECTIVES(ulong)
__OCLC_COLLECTIVES(float)
#ifdef cl_khr_fp64
__OCLC_COLLECTIVES(double)
#endif

#endif

// It has every order and scope of atomic function too.
#ifndef __opencl_c_atomic_scope_all_devices
#define memory_scope_all_svm_devices ((memory_scope)__OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES)
#define memory_scope_all_devices memory_scope_all_svm_devices
#endif

#ifndef __opencl_c_atomic_order_seq_cst

#define memory_order_seq_cst ((memory_order)__ATOMIC_SEQ_CST)

#define __OCLC_FORMS(R, name, ...)                                            \
  R __attribute__((overloadable)) name(__VA_ARGS__);                          \
  R __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order); \
  R __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order, memory_scope);

#define __OCLC_COMPARE(name, ...)                                                              \
  bool __attribute__((overloadable)) name(__VA_ARGS__);                                        \
  bool __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order, memory_order); \
  bool __attribute__((overloadable)) name##_explicit(__VA_ARGS__, memory_order, memory_order, memory_scope);

#ifdef __opencl_c_generic_address_space
#define __OCLC_COMPARES(name, A, T) __OCLC_COMPARE(name, A, T*, T)
#else
#define __OCLC_COMPARES(name, A, T)       \
  __OCLC_COMPARE(name, A, __global T*, T) \
  __OCLC_COMPARE(name, A, __local T*, T)  \
  __OCLC_COMPARE(name, A, __private T*, T)
#endif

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

#define __OCLC_ATOMICS(SPACE, unused)                                       \
  __OCLC_INTEGER(volatile SPACE atomic_int*, int)                           \
  __OCLC_INTEGER(volatile SPACE atomic_uint*, uint)                         \
  __OCLC_ACCESSES(volatile SPACE atomic_float*, float)                      \
  __OCLC_FORMS(bool, atomic_flag_test_and_set, volatile SPACE atomic_flag*) \
  __OCLC_FORMS(void, atomic_flag_clear, volatile SPACE atomic_flag*)        \
  __OCLC_WIDE(SPACE)

#ifdef __opencl_c_generic_address_space
#define __OCLC_EACH_SPACE(F, ...) F(, __VA_ARGS__)
#else
#define __OCLC_EACH_SPACE(F, ...) F(__global, __VA_ARGS__) F(__local, __VA_ARGS__)
#endif
__OCLC_EACH_SPACE(__OCLC_ATOMICS, )

// Those above hide the overloads that Clang would declare for this extension.
#ifdef cl_ext_float_atomics
#define __OCLC_FLOATS(SPACE, T)                                    \
  __OCLC_FORMS(T, atomic_fetch_add, volatile SPACE atomic_##T*, T) \
  __OCLC_FORMS(T, atomic_fetch_sub, volatile SPACE atomic_##T*, T) \
  __OCLC_FORMS(T, atomic_fetch_min, volatile SPACE atomic_##T*, T) \
  __OCLC_FORMS(T, atomic_fetch_max, volatile SPACE atomic_##T*, T)
#define __OCLC_HALF_ACCESSES(SPACE, T)                            \
  __OCLC_FORMS(T, atomic_load, volatile SPACE atomic_##T*)        \
  __OCLC_FORMS(void, atomic_store, volatile SPACE atomic_##T*, T) \
  __OCLC_FORMS(T, atomic_exchange, volatile SPACE atomic_##T*, T)

__OCLC_EACH_SPACE(__OCLC_FLOATS, float)
#if defined(cl_khr_int64_base_atomics) && defined(cl_khr_int64_extended_atomics) && defined(cl_khr_fp64)
__OCLC_EACH_SPACE(__OCLC_FLOATS, double)
#endif
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
__OCLC_EACH_SPACE(__OCLC_FLOATS, half)
__OCLC_EACH_SPACE(__OCLC_HALF_ACCESSES, half)
#pragma OPENCL EXTENSION cl_khr_fp16 : disable
#endif
#endif

#endif
#endif
