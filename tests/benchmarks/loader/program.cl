// A program of the size that an application loads: 20 kernels for matrices, images and particles.

#define PRODUCT(name, T, TILE)                                                                  \
  kernel void name(global const T* a, global const T* b, global T* c, int n) {                  \
    local T left[8 * TILE][8], right[8][8 * TILE];                                              \
    int x = get_local_id(0), y = get_local_id(1);                                               \
    int column = get_group_id(0) * 8 * TILE, row = get_group_id(1) * 8 * TILE;                  \
    T sums[TILE][TILE] = {{0}};                                                                 \
    for (int start = 0; start < n; start += 8) {                                                \
      for (int i = 0; i < TILE; ++i) {                                                          \
        left[y + 8 * i][x] = a[(row + y + 8 * i) * n + start + x];                              \
        right[y][x + 8 * i] = b[(start + y) * n + column + x + 8 * i];                          \
      }                                                                                         \
      barrier(CLK_LOCAL_MEM_FENCE);                                                             \
      for (int k = 0; k < 8; ++k)                                                               \
        for (int i = 0; i < TILE; ++i)                                                          \
          for (int j = 0; j < TILE; ++j) sums[i][j] += left[y + 8 * i][k] * right[k][x + 8 * j]; \
      barrier(CLK_LOCAL_MEM_FENCE);                                                             \
    }                                                                                           \
    for (int i = 0; i < TILE; ++i)                                                              \
      for (int j = 0; j < TILE; ++j) c[(row + y + 8 * i) * n + column + x + 8 * j] = sums[i][j]; \
  }

PRODUCT(first, float, 4)
PRODUCT(product_small, float, 2)
PRODUCT(product_integer, int, 4)

#define REDUCE(name, T, start, combine)                                                   \
  kernel void name(global const T* in, global T* out, local T* partial, uint count) {     \
    uint id = get_local_id(0);                                                            \
    T value = start;                                                                      \
    for (uint i = get_global_id(0); i < count; i += get_global_size(0)) value = combine(value, in[i]); \
    partial[id] = value;                                                                  \
    for (uint step = get_local_size(0) / 2; step > 0; step /= 2) {                        \
      barrier(CLK_LOCAL_MEM_FENCE);                                                       \
      if (id < step) partial[id] = combine(partial[id], partial[id + step]);              \
    }                                                                                     \
    if (id == 0) out[get_group_id(0)] = partial[0];                                       \
  }

REDUCE(brightest, float4, -INFINITY, fmax)
REDUCE(darkest, float4, INFINITY, fmin)
REDUCE(norm, float, 0, hypot)
REDUCE(total, uint, 0, add_sat)

static float4 at(global const float4* image, int2 place, int2 size) {
  place = clamp(place, (int2)0, size - 1);
  return image[place.y * size.x + place.x];
}

static float luminance(float4 colour) { return dot(colour.xyz, (float3)(0.2126f, 0.7152f, 0.0722f)); }

#define FILTER(name, RADIUS, weight)                                                   \
  kernel void name(global const float4* in, global float4* out, int2 size, float sigma) { \
    int2 place = (int2)(get_global_id(0), get_global_id(1));                           \
    float4 centre = at(in, place, size), sum = 0;                                      \
    float weights = 0;                                                                 \
    for (int y = -RADIUS; y <= RADIUS; ++y)                                            \
      for (int x = -RADIUS; x <= RADIUS; ++x) {                                        \
        float4 other = at(in, place + (int2)(x, y), size);                             \
        float r = length((float2)(x, y)) / sigma, w = weight;                          \
        sum += w * other;                                                              \
        weights += w;                                                                  \
      }                                                                                \
    out[place.y * size.x + place.x] = (float4)(sum.xyz / weights, centre.w);           \
  }

FILTER(gaussian, 3, exp(-r * r))
FILTER(bilateral, 2, exp(-r * r - distance(centre, other)))
FILTER(lanczos, 3, r == 0 ? 1 : sinpi(r) * sinpi(r / 3) / (r * r))
FILTER(bloom, 4, smoothstep(0.8f, 1.0f, luminance(other)) / (1 + r) + 1e-6f)

#define PIXEL(name, formula)                                 \
  kernel void name(global float4* image, float4 setting) {   \
    float4 c = image[get_global_id(0)];                      \
    image[get_global_id(0)] = formula;                       \
  }

PIXEL(to_linear, select(pow((c + 0.055f) / 1.055f, 2.4f), c / 12.92f, c <= 0.04045f))
PIXEL(to_display, select(1.055f * powr(c, 1 / 2.4f) - 0.055f, 12.92f * c, c <= 0.0031308f))
PIXEL(to_lightness, 116 * cbrt(c / setting) - 16)
PIXEL(to_polar, (float4)(c.x, hypot(c.y, c.z), atan2pi(c.z, c.y), c.w))
PIXEL(from_polar, (float4)(c.x, c.y * cospi(c.z), c.y * sinpi(c.z), c.w))
PIXEL(tone_curve, mix(c, tanh(log1p(c * exp2(setting.x))), setting.y))

kernel void histogram(global const float4* image, global uint* bins) {
  atomic_inc(bins + convert_uchar_sat_rte(255 * luminance(image[get_global_id(0)])));
}

kernel void grain(global float4* image, uint seed, float strength) {
  uint2 state = (uint2)(get_global_id(0), seed);
  for (uint round = 0; round < 12; ++round) state = (uint2)(mul_hi(state.x, 0x9e3779b9u) ^ state.y ^ round, state.x * 0x9e3779b9u);
  float2 uniform = (convert_float2(state >> 8) + 1) / 0x1p24f;
  image[get_global_id(0)] += strength * sqrt(-2 * log(uniform.x)) * cos(2 * M_PI_F * uniform.y);
}

kernel void attract(global const float4* bodies, global float4* velocities, uint count, float step) {
  float3 own = bodies[get_global_id(0)].xyz, pull = 0;
  for (uint i = 0; i < count; ++i) {
    float3 way = bodies[i].xyz - own;
    pull += way * bodies[i].w * pown(rsqrt(dot(way, way) + 1e-4f), 3);
  }
  velocities[get_global_id(0)].xyz += step * pull;
}
