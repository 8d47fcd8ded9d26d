kernel void k(global int* out) { asm("nonsense.u32 %0;" : "=r"(out[0])); }
