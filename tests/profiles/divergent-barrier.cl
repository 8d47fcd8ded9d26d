// RUN: oclc check %s -Wportability 2>&1 | FileCheck %s --implicit-check-not=warning:
// RUN: %if rocm-device-libs %{ oclc check %s -Wportability --target amd:gfx1030 2>&1 | FileCheck %s --implicit-check-not=warning: %}
// RUN: oclc check %s 2>&1 | not grep warning
// RUN: oclc check %s -Wportability -Wno-divergent-barrier 2>&1 | not grep warning
// RUN: status-is 1 oclc %s -Werror=divergent-barrier -o /dev/null
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

kernel void early_return(global int* out, int count) {
  // CHECK: :[[@LINE+3]]:3: warning: every work-item of a group must reach 'barrier', but here only some may [-Wdivergent-barrier]
  // CHECK: :[[@LINE+1]]:{{.*}} note: this condition depends on the work-item
  if (get_global_id(0) >= count) return;
  SYNC;
}

kernel void uneven_loop(global int* lengths) {
  // CHECK: :[[@LINE+1]]:{{.*}} warning:
  for (int i = 0; i < lengths[get_local_id(0)]; ++i) SYNC;
}

kernel void chosen_value(global int* out) {
  int rounds = 1;
  if (get_local_id(0) < 4) rounds = 2;
  // CHECK: :[[@LINE+1]]:{{.*}} warning:
  while (rounds--) SYNC;
}

int me(void) { return get_local_id(0); }
void sync(void) { SYNC; }
kernel void through_calls(global int* out) {
  // CHECK: :[[@LINE+2]]:{{.*}} warning:
  // CHECK: :[[@LINE-3]]:{{.*}} note: the call leads to it here
  if (me() == 0) sync();
}

// CHECK: :[[@LINE+1]]:{{.*}} warning:
void sync_if_odd(int value) { if (value & 1) SYNC; }
kernel void through_argument(global int* out) { sync_if_odd(atomic_inc(out)); }

// The rest is right.

void sync_if(int value) { if (value) SYNC; }
kernel void uniform_conditions(global int* out, int count) {
  if (get_group_id(0) >= count || out[0]) return;
  if (get_global_id(0) - get_local_id(0) >= count) return;
  if (get_global_id(0) / get_local_size(0) >= count) return;
  sync_if(count);
}

kernel void reduction(global int* out, local int* sums, int count) {
  for (int i = me(); i < count; i += get_local_size(0)) {
    int value = out[i];
    if (value < 0) continue;
    if (value > 9) break;
    sums[me()] += value;
  }
  for (int left = get_local_size(0) / 2; left > 0; left /= 2) {
    int other = me() + left;
    SYNC;
    if (me() >= left) continue;
    sums[me()] += sums[other];
  }
  SYNC;
  if (sums[0] > 0) SYNC;
}

kernel __attribute__((reqd_work_group_size(64, 1, 1))) void one_row(int height) {
  if (get_global_id(1) >= height) return;
  SYNC;
}
