// A group's work-items share a copy and make it at once, so waiting for it is a barrier.

#include "overloads.h"

#define COPY(TO, FROM, T, MOVED, toStride, fromStride)                                                     \
  BUILTIN event_t async_work_group_strided_copy(TO T* to, const FROM T* from, size_t count, size_t stride, \
                                                event_t event) {                                           \
    size_t items = get_local_size(0) * get_local_size(1) * get_local_size(2);                              \
    for (size_t i = get_local_linear_id(); i < count; i += items)                                          \
      ((TO MOVED*)to)[i * toStride] = ((const FROM MOVED*)from)[i * fromStride];                           \
    return event;                                                                                          \
  }                                                                                                        \
  BUILTIN event_t async_work_group_copy(TO T* to, const FROM T* from, size_t count, event_t event) {       \
    return async_work_group_strided_copy(to, from, count, 1, event);                                       \
  }

#define COPIES_AS(T, MOVED)                \
  COPY(local, global, T, MOVED, 1, stride) \
  COPY(global, local, T, MOVED, stride, 1) \
  BUILTIN void prefetch(const global T* p, size_t count) {}
#define COPIES(T) COPIES_AS(T, T)
// The standard has three lanes copied as four.
#define EVERY_WIDTH(T) COPIES(T) COPIES(T##2) COPIES_AS(T##3, T##4) COPIES(T##4) COPIES(T##8) COPIES(T##16)

EVERY_WIDTH(char)
EVERY_WIDTH(uchar)
EVERY_WIDTH(short)
EVERY_WIDTH(ushort)
EVERY_WIDTH(int)
EVERY_WIDTH(uint)
EVERY_WIDTH(long)
EVERY_WIDTH(ulong)
EVERY_WIDTH(half)
EVERY_WIDTH(float)
EVERY_WIDTH(double)

BUILTIN void wait_group_events(int count, event_t* events) { __syncthreads(); }
