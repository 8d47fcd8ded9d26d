#ifndef REAL
#define REAL float
#endif

constant int steps[4] = {1, 2, 4, 8};

kernel __attribute__((reqd_work_group_size(32, 1, 1))) void scale(global REAL* values, const global int* picks, REAL by) {
  local REAL tile[32];
  tile[get_local_id(0)] = values[get_global_id(0)] * by;
  barrier(CLK_LOCAL_MEM_FENCE);
#if defined(cl_khr_fp16) || defined(FP_FAST_FMAF)
  values[get_global_id(0)] = tile[steps[picks[0]]];
#endif
}
