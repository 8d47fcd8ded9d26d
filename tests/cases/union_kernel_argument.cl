// A kernel takes a union by value, and reads the bytes that are padding in its first member.
// Rusticl loses the bytes of a union that another member pads.
// UNSUPPORTED: on-rusticl
// RUN: %expect-values
// RUN: %expect-values -DPACKED
// CHECK: out: 513 1027 1541 2055 2569 3083 3597 4111 4625 5139 5653 6167 6681 7195 7709 8223
#ifdef PACKED
typedef struct __attribute__((packed)) { uchar first; ushort middle[15]; uchar last; } Argument;
int pairAt(Argument a, int i) { return (i ? a.middle[i - 1] >> 8 : a.first) | (i < 15 ? a.middle[i] & 255 : a.last) << 8; }
#else
typedef union { float3 corners[2]; ushort pairs[16]; } Argument;
int pairAt(Argument a, int i) { return a.pairs[i]; }
#endif
kernel void test(global int *out, Argument argument) { out[get_global_id(0)] = pairAt(argument, get_global_id(0)); }
