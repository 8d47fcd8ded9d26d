kernel void add(global float* sums, global const float* terms) { sums[get_global_id(0)] += terms[get_global_id(0)]; }
