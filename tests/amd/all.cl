// REQUIRES: rocm-device-libs
// These libraries know only five processors, which keeps the test short. gfx940 or gfx942 has no images.
// RUN: rm -rf %t && mkdir -p %t/rocm && cd %t && export ROCM_PATH=%t/rocm
// RUN: ln -s %rocm-libraries/*.bc rocm && rm rocm/oclc_isa_version_*
// RUN: ln -s %rocm-libraries/oclc_isa_version_{900,906,1030,1031}.bc $(ls %rocm-libraries/oclc_isa_version_94?.bc | tail -1) rocm
// RUN: targets() { oclc inspect $1 | sed -n 's/^artifact [0-9]*: //p' | xargs; }

// It makes a bundle unasked, and an architecture that is also named comes once.
// RUN: oclc %s --target amd:gfx1031 --target amd:all && targets all.oclb | FileCheck %s
// CHECK: {{^amd:gfx1031 amd:gfx900 amd:gfx906 amd:gfx94. amd:gfx1030$}}
// RUN: status-is 2 oclc %s --target amd:all -o all.hsaco 2>&1 | grep 'need a bundle'

// RUN: oclc %s --target amd:all --for amd:all -DIMAGES --compress -o images.oclb 2>&1 | FileCheck %s --check-prefix=SKIPPED
// SKIPPED: all.cl:{{.*}} warning: 'amd:all' skips an architecture: {{.*}}image{{.*}} [-Wskipped-architecture]
// SKIPPED: note: for amd:gfx94{{.$}}
// RUN: targets images.oclb | FileCheck %s --check-prefix=REST
// REST: {{^amd:gfx900 amd:gfx906 amd:gfx1030 amd:gfx1031$}}

// A packed artifact is what it would be alone.
// RUN: for gpu in gfx906 gfx1031; do oclc %s --target amd:$gpu -DIMAGES -o alone.hsaco && \
// RUN:   oclc inspect images.oclb --extract amd:$gpu -o - | cmp - alone.hsaco || exit; done

// The first ones may be skipped too, and each variant is judged by itself.
// RUN: oclc %s --target amd:all --variant OLDEST=10,0 -w -o some.oclb && targets some.oclb | FileCheck %s --check-prefix=SOME
// SOME: {{^amd:gfx1030 [^:]*=10[^:]* amd:gfx1031 [^:]* amd:gfx900 }}
// RUN: status-is 1 oclc %s --target amd:all --variant OLDEST=10,99 -o some.oclb 2>&1 | FileCheck %s --check-prefix=NONE
// NONE: error: too old
// NONE: note: in 1 variant: OLDEST=99
// RUN: test ! -e some.oclb

// One that is named is never skipped, and none is where the warning is an error.
// RUN: status-is 1 oclc %s --target amd:all --target amd:gfx906 -DOLDEST=10 -o some.oclb 2>&1 | grep 'error: too old'
// RUN: status-is 1 oclc check %s --target amd:all -DOLDEST=10 -Werror=skipped-architecture 2>&1 | grep "error: 'amd:all' skips"

// RUN: status-is 3 oclc %s --target amd:all --rocm-path %t 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: error: ROCm's device libraries were not found
// MISSING: note: install the package rocm-device-libs
// RUN: test ! -e all.oclb

#if OLDEST > (__AMDGCN_WAVEFRONT_SIZE__ == 32 ? 10 : 9)
#error too old
#endif

#ifdef IMAGES
kernel void test(write_only image2d_t image) { write_imagef(image, (int2)0, 1); }
#else
kernel void test(global int* out) { *out = 1; }
#endif
