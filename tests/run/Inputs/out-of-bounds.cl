// Each kernel has one planted fault, in the last of four work-items. `at` is 4, which is one past the end.
// The comments are checked under the kernel's name.

constant int table[4] = {1, 2, 3, 4};

// global_write: out: int[4] = 0 7 7 7
// global_write: cl:[[@LINE+1]]:{{.*}} error: work-item 3 writes 4 bytes at offset 16 of 'out', which has 16 bytes of global memory
kernel void global_write(global int* out, int at) { out[get_global_id(0) + at - 3] = 7; }

// wild: cl:[[@LINE+1]]:{{.*}} writes 4 bytes at offset -17592186044416 of 'out'
kernel void wild(global int* out, int at) { out[-((long)at << 40)] = 7; }

// constant_read: out: int[4] = 2 3 4 0
// constant_read: cl:[[@LINE+1]]:{{.*}} work-item 3 reads 4 bytes at offset 16 of 'table', which has 16 bytes of constant memory
kernel void constant_read(global int* out, int at) { out[get_global_id(0)] = table[get_global_id(0) + at - 3]; }

kernel void local_write(global int* out, int at) {
  local int first[4], second[4];
  int lane = get_local_id(0);
  first[lane] = second[lane] = 1;
  barrier(CLK_LOCAL_MEM_FENCE);
  // local_write: out: int[4] = 2 8 8 8
  // local_write: cl:[[@LINE+1]]:{{.*}} work-item 3 writes 4 bytes at offset 16 of 'first', which has 16 bytes of local memory
  first[lane + at - 3] = 7;
  barrier(CLK_LOCAL_MEM_FENCE);
  out[lane] = first[lane] + second[lane];
}

// private_helper: out: int[4] = 6 7 8 0
// private_helper: cl:[[@LINE+1]]:{{.*}} work-item 3 reads 4 bytes at offset 16 of 'own', which has 16 bytes of private memory
int element(const int* from, int index) { return from[index]; }
kernel void private_helper(global int* out, int at) {
  int own[4] = {5, 6, 7, 8};
  // private_helper: cl:[[@LINE+1]]:{{.*}} note: called from here
  out[get_global_id(0)] = element(own, get_global_id(0) + at - 3);
}

kernel void vector_store(global int* out, int at) {
  // vector_store: out: int[4] = 0 0 0 0
  // vector_store: cl:[[@LINE+1]]:{{.*}} in vstore3, work-item 3 writes 12 bytes at offset 12 of 'out'
  if (get_global_id(0) == 3) vstore3((int3)7, at - 3, out);
}

// vector_load: cl:[[@LINE+1]]:{{.*}} in vload_half2, work-item 3 reads 4 bytes at offset 16 of 'out'
kernel void vector_load(global int* out, int at) { out[0] = vload_half2(get_global_id(0) + at - 3, (global half*)out).x; }

// counter: out: int[4] = 0 1 1 1
// counter: cl:[[@LINE+1]]:{{.*}} in atomic_inc, work-item 3 updates 4 bytes at offset 16 of 'out'
kernel void counter(global int* out, int at) { atomic_inc(out + get_global_id(0) + at - 3); }

kernel void group_copy(global int* out, int at) {
  local int tile[8];
  // group_copy: cl:[[@LINE+1]]:{{.*}} in async_work_group_copy, work-item {{.}} reads 20 bytes at offset 0 of 'out'
  event_t done = async_work_group_copy(tile, out, at + 1, 0);
  wait_group_events(1, &done);
}

kernel void chosen(global int* out, int at) {
  int few[2] = {1, 2}, many[8] = {3, 3, 3, 3, 3};
  int* which = get_global_id(0) == 3 ? few : many;
  // chosen: out: int[4] = 3 3 3 0
  // chosen: cl:[[@LINE+1]]:{{.*}} work-item 3 reads 4 bytes at offset 16 of 'few'
  out[get_global_id(0)] = which[at];
}

kernel void stored_pointer(global int* out, int at) {
  struct { global int* data; } holders[2] = {{out}, {out + 1}};
  // stored_pointer: cl:[[@LINE+1]]:{{.*}} work-item 3 writes 4 bytes at offset 16 of 'out'
  holders[at / 4].data[get_global_id(0)] = 7;
}

kernel void span(global int* out, int at) {
  int first[4] = {1, 1, 1, 1}, second[4] = {2, 2, 2, 2};
  struct { int* data; int count; } a = {first, 4}, b = {second, 4}, *which = &a;
  // span: out: int[4] = 9 9 9 3
  // span: cl:[[@LINE+1]]:{{.*}} work-item 3 writes 4 bytes at offset 16 of 'first'
  which->data[get_global_id(0) + at - 3] = 7;
  out[get_global_id(0)] = a.data[(get_global_id(0) + 1) % 4] + b.data[0];
}

// endless: cl:[[@LINE+1]]:{{.*}} reads 4 bytes at offset {{[0-9]+}} of 'out'
kernel void endless(global int* out, int at) { for (long i = 0; ((volatile global int*)out)[i] != at; ++i) continue; }
