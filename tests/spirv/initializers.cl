// Pointers in initializers and printf's strings have the types that SPIR-V asks for, whatever spirv-val overlooks.
// RUN: oclc  %s -o - | spirv-dis | FileCheck %s

// CHECK: %[[BYTES:[0-9]+]] = OpSpecConstantOp %_ptr_UniformConstant_uchar Bitcast %table
// CHECK-NEXT: OpSpecConstantOp %_ptr_UniformConstant_uchar PtrAccessChain %[[BYTES]] %ulong_8
// CHECK: OpSpecConstantComposite
constant int table[4] = {1, 2, 3, 4};
constant int* constant places[2] = {&table[2], table};

// CHECK: %[[FORMAT:[0-9]+]] = Op{{.*}} %_ptr_UniformConstant_uchar %_str{{ |$}}
// CHECK: printf %[[FORMAT]]
// CHECK: %[[FORMAT:[0-9]+]] = Op{{.*}} %_ptr_UniformConstant_uchar %_str_1
// CHECK: printf %[[FORMAT]]
kernel void k(int i) {
  printf("%d", *places[i] );
  printf("a longer one");
}
