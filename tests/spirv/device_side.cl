// Pipes, blocks and enqueueing from the device.
// RUN: oclc -cl-std=CL2.0 %s -o - | spirv-dis | FileCheck %s
// RUN: oclc -cl-std=CL3.0 -g %s -o - | spirv-dis | FileCheck %s

// CHECK-DAG: OpWritePipe
// CHECK-DAG: OpEnqueueKernel
static void child(global int* cells) { cells[get_global_id(0)]++; }

kernel void parent(write_only pipe int numbers, global int* cells) {
  int (^plus_first)(int) = ^(int x) { return x + cells[0]; };
  int value = plus_first(2);
  write_pipe(numbers, &value);
  enqueue_kernel(get_default_queue(), CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(4), ^{ child(cells); });
}
