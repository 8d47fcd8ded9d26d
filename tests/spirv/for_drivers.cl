// What oclc writes so that drivers make code as fast as they do from source.
// RUN: oclc %s -o %t.spv && spirv-dis %t.spv | FileCheck %s
// RUN: oclc -O0 %s -o - | spirv-dis | FileCheck %s --check-prefix=PLAIN
// RUN: oclc -c %s -o - | spirv-dis | FileCheck %s --check-prefix=OBJECT
// RUN: spirv-link %t.spv -o %t.linked.spv && oclc check --target spirv %t.linked.spv
// RUN: spirv-dis %t.linked.spv | not grep fmuladd

// PLAIN: %window = OpFunction
// PLAIN-NOT: {{WorkDim|OpIAdd %ulong}}
// PLAIN: %untouched = OpFunction
// OBJECT-NOT: fmuladd
// OBJECT: %window = OpFunction
// OBJECT-NOT: WorkDim
// OBJECT: OpExtInst %float {{.*}} mad

// CHECK: Version: 1.0
// CHECK: OpDecorate [[FUSED:%.*]] LinkageAttributes "spirv.llvm_fmuladd_f32" Export

// CHECK-LABEL: %window = OpFunction
// CHECK: [[ID:%.*]] = OpUConvert %uint
// CHECK: OpLoad %uint %__spirv_BuiltInWorkDim
// CHECK: [[ZERO:%.*]] = OpShiftRightLogical %uint {{.*}} %uint_2
// CHECK: [[AT:%.*]] = OpIAdd %uint [[ID]] [[ZERO]]
// CHECK: OpSConvert %ulong [[AT]]
// CHECK: [[INDEX:%.*]] = OpIAdd %ulong
// CHECK: OpInBoundsPtrAccessChain {{.*}} [[INDEX]]
// CHECK: OpFunctionCall %float [[FUSED]]
kernel void window(global float* x, int n) {
  int at = get_global_id(0);
  for (int k = 0; k < n; ++k) x[0] += 2 * x[at + k];
}

// CHECK-LABEL: %carried = OpFunction
// CHECK: OpVectorExtractDynamic
kernel void carried(global float4* x, int n) {
  float4 sum = 0;
  for (int k = 0; k < n; ++k) sum += x[k];
  x[get_global_id(0)] = sum;
}

// CHECK-LABEL: %untouched = OpFunction
// CHECK-NOT: {{WorkDim|OpI(Add|Mul) %ulong}}
// CHECK: OpFunctionEnd
kernel void untouched(global int* x, int n, uint u) {
  int y = get_global_id(1);
  x[y * n + n] = x[(int)(u + 1)] + x[get_global_id(0)];
  for (int k = 0; k <= n; ++k) x[y + k] = 0;
}

// A counter is said not to wrap only where the source is undefined otherwise.
// CHECK-LABEL: %assumed = OpFunction
// CHECK-NOT: OpBitwiseXor
// CHECK: OpINotEqual %bool {{.*}} %uint_2147483647
kernel void assumed(global uint* x, int n) {
  for (int i = 0; i <= n; ++i) x[i] = 0;
}

// CHECK-LABEL: %hidden = OpFunction
// CHECK-COUNT-2: OpBitwiseXor
// CHECK-NOT: OpINotEqual
// CHECK: OpFunctionEnd
kernel void hidden(global uint* x, uint u) {
  for (uint i = 0; i <= u; ++i) x[i] = 0;
}

// CHECK-LABEL: %exclusive = OpFunction
// CHECK-NOT: {{OpINotEqual|OpBitwiseXor}}
// CHECK: OpFunctionEnd
kernel void exclusive(global uint* x, int n) {
  for (int i = 0; i < n; ++i) x[i] = 0;
  x[0] = n + 1 <= x[1];
}
