// A group's work-items share a copy and make it at once, so waiting for it is a barrier.

#include "overloads.h"

#define COPY(TO, FROM, T, toStride, fromStride)                                                            \
  BUILTIN event_t async_work_group_strided_copy(TO T* to, const FROM T* from, size_t count, size_t stride, \
                                                event_t event) {                                           \
    size_t items = get_local_size(0) * get_local_size(1) * get_local_size(2);                              \
    for (size_t i = get_local_linear_id(); i < count; i += items) to[i * toStride] = from[i * fromStride]; \
    return event;                                                                                          \
  }                                                                                                        \
  BUILTIN event_t async_work_group_copy(TO T* to, const FROM T* from, size_t count, event_t event) {       \
    return async_work_group_strided_copy(to, from, count, 1, event);                                       \
  }

#define COPIES(T)                   \
  COPY(local, global, T, 1, stride) \
  COPY(global, local, T, stride, 1) \
  BUILTIN void prefetch(const global T* p, size_t count) {}
#define EVERY_WIDTH(T) COPIES(T) COPIES(T##2) COPIES(T##3) COPIES(T##4) COPIES(T##8) COPIES(T##16)

EVERY_WIDTH(char)
EVERY_WIDTH(uchar)
EVERY_WIDTH(short)
EVERY_WIDTH(ushort)
EVERY_WIDTH(int)
EVERY_WIDTH(uint)
EVERY_WIDTH(long)
EVERY_WIDTH(ulong)
EVERY_WIDTH(float)
EVERY_WIDTH(double)

BUILTIN void wait_group_events(int count, event_t* events) { __syncthreads(); }
