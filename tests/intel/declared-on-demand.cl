// Intel's functions are declared only for a source that names one, however it comes to do so.
// RUN: intel() { oclc --profile intel-tgllp %s -o %t.spv "$@"; }
// RUN: for way in -DPASTED -DSHUFFLE=intel_sub_group_shuffle; do \
// RUN:   intel $way && oclc inspect --disassemble %t.spv | grep OpSubgroupShuffleINTEL || exit; done

// RUN: status-is 1 oclc --profile intel-tgllp %s -o %t.spv -DCLASH 2>&1 | FileCheck %s
// CHECK: error: redefinition of 'intel_sub_group_shuffle' as different kind of symbol

// Its constants are always there.
// RUN: intel '-DSHUFFLE(x,y)=CLK_YUYV_INTEL'

#define JOIN(a, b) a##b
#ifdef PASTED
#define SHUFFLE JOIN(int, el_sub_group_shuffle)
#endif

kernel void first(read_only image2d_t image, global int* out) { *out = get_image_width(image); }

#ifdef CLASH
typedef int JOIN(int, el_sub_group_shuffle);
#else
kernel void test(global int* out) { *out = SHUFFLE(*out, 1); }
#endif
