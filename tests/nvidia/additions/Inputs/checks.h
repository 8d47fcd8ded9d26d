// Each EXPECT counts itself in out[0]. One that fails leaves its line in out[1], and its work-item in out[2].
#define EXPECT(condition)                                                     \
  do {                                                                        \
    bool holds = (condition);                                                 \
    if (item() == 0) atomic_inc(out);                                         \
    if (!holds && atomic_cmpxchg(out + 1, 0, __LINE__) == 0) out[2] = item(); \
  } while (0)

static uint item(void) {
  return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0);
}
