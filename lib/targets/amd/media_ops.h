// The functions of cl_amd_media_ops and cl_amd_media_ops2. ROCm's opencl.bc defines them.
// The user's macros are already defined here. One that has a function's name takes that function's place.

#define __OCLC_FUNCTION(__result, __name) __result __attribute__((__overloadable__, __const__)) __name

#define __OCLC_1(__n, __name, __r, __a) __OCLC_FUNCTION(__r##__n, __name)(__a##__n);
#define __OCLC_2(__n, __name, __r, __a, __b) __OCLC_FUNCTION(__r##__n, __name)(__a##__n, __b##__n);
#define __OCLC_3(__n, __name, __r, __a, __b, __c) \
  __OCLC_FUNCTION(__r##__n, __name)(__a##__n, __b##__n, __c##__n);

#define __OCLC_WIDTHS(__form, ...)                                                           \
  __form(, __VA_ARGS__) __form(2, __VA_ARGS__) __form(3, __VA_ARGS__) __form(4, __VA_ARGS__) \
      __form(8, __VA_ARGS__) __form(16, __VA_ARGS__)

#define __OCLC_OF_THREE(__name, __type) __OCLC_WIDTHS(__OCLC_3, __name, __type, __type, __type, __type)
#define __OCLC_ORDERING(__name) \
  __OCLC_OF_THREE(__name, int) __OCLC_OF_THREE(__name, uint) __OCLC_OF_THREE(__name, float)

#ifdef cl_amd_media_ops
#ifndef amd_bitalign
__OCLC_OF_THREE(amd_bitalign, uint)
#endif
#ifndef amd_bytealign
__OCLC_OF_THREE(amd_bytealign, uint)
#endif
#ifndef amd_lerp
__OCLC_OF_THREE(amd_lerp, uint)
#endif
#ifndef amd_sad
__OCLC_OF_THREE(amd_sad, uint)
#endif
#ifndef amd_sadhi
__OCLC_OF_THREE(amd_sadhi, uint)
#endif
#ifndef amd_pack
__OCLC_FUNCTION(uint, amd_pack)(float4);
#endif
#ifndef amd_sad4
__OCLC_FUNCTION(uint, amd_sad4)(uint4, uint4, uint);
#endif
#ifndef amd_unpack0
__OCLC_WIDTHS(__OCLC_1, amd_unpack0, float, uint)
#endif
#ifndef amd_unpack1
__OCLC_WIDTHS(__OCLC_1, amd_unpack1, float, uint)
#endif
#ifndef amd_unpack2
__OCLC_WIDTHS(__OCLC_1, amd_unpack2, float, uint)
#endif
#ifndef amd_unpack3
__OCLC_WIDTHS(__OCLC_1, amd_unpack3, float, uint)
#endif
#endif

#ifdef cl_amd_media_ops2
#ifndef amd_bfe
__OCLC_OF_THREE(amd_bfe, uint)
__OCLC_WIDTHS(__OCLC_3, amd_bfe, int, int, uint, uint)
#endif
#ifndef amd_bfm
__OCLC_WIDTHS(__OCLC_2, amd_bfm, uint, uint, uint)
#endif
#ifndef amd_max3
__OCLC_ORDERING(amd_max3)
#endif
#ifndef amd_median3
__OCLC_ORDERING(amd_median3)
#endif
#ifndef amd_min3
__OCLC_ORDERING(amd_min3)
#endif
#ifndef amd_msad
__OCLC_OF_THREE(amd_msad, uint)
#endif
#ifndef amd_sadd
__OCLC_OF_THREE(amd_sadd, uint)
#endif
#ifndef amd_sadw
__OCLC_OF_THREE(amd_sadw, uint)
#endif
#ifndef amd_mqsad
__OCLC_WIDTHS(__OCLC_3, amd_mqsad, ulong, ulong, uint, ulong)
#endif
#ifndef amd_qsad
__OCLC_WIDTHS(__OCLC_3, amd_qsad, ulong, ulong, uint, ulong)
#endif
#endif
