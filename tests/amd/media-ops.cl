// Every media operation that Clang's full header has is declared without it, and links.
// REQUIRES: rocm-device-libs
// RUN: grep -E '__ovld amd_' "$(clang -print-resource-dir)/include/opencl-c.h" > %t.declared
// RUN: awk -F '[(,)]' '{ split($1, head, " "); call = ""; \
// RUN:     for (i = 2; i < NF; ++i) { split($i, type, " "); call = call (i > 2 ? ", " : "") "IN(" type[1] ")" } \
// RUN:     print "OUT(" head[1] ", " head[3] "(" call "))" }' %t.declared > %t.calls
// RUN: grep -c amd_ %t.calls | FileCheck %s --check-prefix=COUNT
// COUNT: {{^}}158{{$}}
// RUN: oclc check -Werror %s -DCALLS='"%t.calls"' --target amd:gfx803 --target amd:gfx1030

// No macro of the user's reaches into the declarations, and the source may define a function of its own.
// RUN: oclc check -Werror %s --target amd:gfx906 -Dname=2 -DT=3 -DN=4 -Dsrc0=5 -Damd_bfm=min -D'amd_lerp(a,b,c)=a'
// RUN: oclc check -Werror %s --target amd:gfx906 -DOVERLOAD

// RUN: not oclc check %s --target amd:gfx906 -cl-ext=-cl_amd_media_ops2 2>&1 | FileCheck %s --check-prefix=REMOVED
// REMOVED-NOT: amd_lerp
// REMOVED: error: {{.*}}'amd_bfe'

#define IN(type) ((volatile global type*)out)[1]
#define OUT(type, call)                                                          \
  _Static_assert(__builtin_types_compatible_p(__typeof__(call), type), #call); \
  *(volatile global type*)out = call;

#ifdef OVERLOAD
__attribute__((overloadable)) uint max(uint a, uint b, uint c) { return amd_max3(a, b, c); }
#endif

kernel void media(global uint* out) {
#ifdef CALLS
#include CALLS
#endif
  out[0] = amd_lerp(out[1], out[2], out[3]);
  out[1] = amd_bfe(out[0], 3u, 4u) + amd_bfm(out[2], out[3]);
}
