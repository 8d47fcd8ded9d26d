// Bytes are interleaved with zeros, shifted along and compared, as image filters do at their edges.
kernel void pixel_lanes(global uint* out, global const uint* in) {
  const uint id = get_global_id(0);
  uchar8 line = 0;
  line.even = as_uchar4(in[id]);
  const uchar4 left = id % 64 == 0 ? line.s2123 : line.s0123;
  const uchar4 right = id % 64 == 63 ? line.s4565 : line.s4567;
  const float4 blurred = convert_float4(left) + 2 * convert_float4(line.s2345) + convert_float4(right);
  const uint4 edges = abs(convert_int4(left) - convert_int4(right));
  out[id] = as_uint(convert_uchar4_sat(convert_uint4(blurred) / 4 + edges));
}
