// The driver may split a range into several launches. It describes the whole in the environment registers:
// for x, y and z, 0 to 2 hold the launch's first group, 3 to 5 its first global id, and 6 to 8 the number
// of groups. Register 9 holds the number of dimensions.

#include "overloads.h"

#define ENVIRONMENT(n) uint environment##n(void) __asm("llvm.nvvm.read.ptx.sreg.envreg" #n);
ENVIRONMENT(0)
ENVIRONMENT(1)
ENVIRONMENT(2)
ENVIRONMENT(3)
ENVIRONMENT(4)
ENVIRONMENT(5)
ENVIRONMENT(6)
ENVIRONMENT(7)
ENVIRONMENT(8)
ENVIRONMENT(9)

#define BY_DIMENSION(x, y, z, beyond) (uint)(d == 0 ? x() : d == 1 ? y() : d == 2 ? z() : beyond)
#define SPECIAL_REGISTER(name, beyond)                                           \
  BY_DIMENSION(__nvvm_read_ptx_sreg_##name##_x, __nvvm_read_ptx_sreg_##name##_y, \
               __nvvm_read_ptx_sreg_##name##_z, beyond)

HELPER uint firstGroup(uint d) { return BY_DIMENSION(environment0, environment1, environment2, 0); }
HELPER uint firstId(uint d) { return BY_DIMENSION(environment3, environment4, environment5, 0); }
HELPER uint groupInLaunch(uint d) { return SPECIAL_REGISTER(ctaid, 0); }

BUILTIN uint get_work_dim(void) { return environment9(); }
BUILTIN size_t get_local_id(uint d) { return SPECIAL_REGISTER(tid, 0); }
BUILTIN size_t get_local_size(uint d) { return SPECIAL_REGISTER(ntid, 1); }
BUILTIN size_t get_enqueued_local_size(uint d) { return get_local_size(d); }
BUILTIN size_t get_group_id(uint d) { return firstGroup(d) + groupInLaunch(d); }
BUILTIN size_t get_num_groups(uint d) { return BY_DIMENSION(environment6, environment7, environment8, 1); }
BUILTIN size_t get_global_size(uint d) { return get_num_groups(d) * get_local_size(d); }
BUILTIN size_t get_global_offset(uint d) { return firstId(d) - firstGroup(d) * (uint)get_local_size(d); }

BUILTIN size_t get_global_id(uint d) {
  return groupInLaunch(d) * get_local_size(d) + (firstId(d) + get_local_id(d));
}

BUILTIN size_t get_local_linear_id(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}

HELPER size_t position(uint d) { return get_global_id(d) - get_global_offset(d); }

BUILTIN size_t get_global_linear_id(void) {
  return (position(2) * get_global_size(1) + position(1)) * get_global_size(0) + position(0);
}
