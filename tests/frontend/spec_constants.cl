// RUN: oclc %s --spec STEPS:uint=8 --spec SCALE:float=-0.5f --spec ON:bool=true -o - | spirv-dis | FileCheck %s
// CHECK-DAG: OpDecorate [[STEPS:%.*]] SpecId 0
// CHECK-DAG: OpDecorate [[SCALE:%.*]] SpecId 1
// CHECK-DAG: OpDecorate [[ON:%.*]] SpecId 2
// CHECK-DAG: [[STEPS]] = OpSpecConstant %uint 8
// CHECK-DAG: [[SCALE]] = OpSpecConstant %float -0.5
// CHECK-DAG: [[ON]] = OpSpecConstantTrue %bool

static float step_once(float x) { return ON ? x * SCALE + STEPS : x; }
kernel void k(global float* p) {
  for (uint i = 0; i < STEPS; ++i) p[0] = step_once(p[0]) + SCALE;
}
