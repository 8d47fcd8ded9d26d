// What the sample kernels share.
#ifndef OCLC_KERNELS_COMMON_H
#define OCLC_KERNELS_COMMON_H

// The floating type of the kernels that come in two precisions. `--variant REAL=float,double` builds both.
#ifndef REAL
#define REAL float
#endif
// Two steps, so that REAL is expanded before it is pasted.
#define PASTE_(a, b) a##b
#define PASTE(a, b) PASTE_(a, b)
typedef REAL real;
typedef PASTE(REAL, 4) real4;

// The blur reaches this many pixels to each side.
#ifndef RADIUS
#define RADIUS 2
#endif

// A tent: the weight falls evenly from the centre. For RADIUS 2, a row is 1 2 3 2 1 times its own weight.
static inline float blur_weight(int dx, int dy) {
  const float side = RADIUS + 1;
  return (side - abs(dx)) * (side - abs(dy)) / (side * side * side * side);
}

#endif
