// REQUIRES: rocm-device-libs, ocloc
// RUN: oclc --target amd:gfx1030 --target intel:tgllp %s -o %t.oclb 2>&1 | grep 'warning: .*spilled'
// RUN: oclc inspect %t.oclb --json | %python -c 'import json, sys; \
// RUN:   amd, intel = (a["reflection"]["kernels"][0]["resources"] for a in json.load(sys.stdin)["artifacts"]); \
// RUN:   assert amd["registers"] == 256 and 0 < amd["spillBytes"] <= amd["privateBytes"], amd; \
// RUN:   assert intel["privateBytes"] > 0 and intel.get("spillBytes") != 0, intel'

kernel void crowded(global float16* values) {
  float16 held[24];
#pragma unroll
  for (int i = 0; i < 24; ++i) held[i] = values[i * get_global_id(0)];
  barrier(CLK_GLOBAL_MEM_FENCE);
#pragma unroll
  for (int i = 0; i < 24; ++i) values[get_global_id(0) + i] = held[i] * (i + 2);
}
