// Intel's driver, with a faked GPU, takes the zebin that the loader chooses. It executes nothing. Given another
// GPU's zebin, it would compile the SPIR-V inside anew, and say so only in a debug message.
// REQUIRES: ocloc, intel-gpu-driver
// RUN: rm -rf %t && mkdir %t && cd %t && export OCLC_LOADER_CACHE=0
// RUN: on() { %intel-gpu-driver PrintDebugMessages=1 ProductFamilyOverride="$@" 2>&1; }
// RUN: oclc %s --target intel:tgllp --target intel:skl --target source -o k.oclb

// RUN: for gpu in tgllp skl dg1; do on $gpu load-kernel k.oclb; done | FileCheck %s --implicit-check-not=Rebuilding
// CHECK: {{^}}intel:tgllp: 0 0 0 0
// CHECK: {{^}}intel:skl: 0 0 0 0
// CHECK: it was built for tgllp, and the device has dg1
// CHECK: {{^}}source: 0 0 0 0

// RUN: oclc %s --target intel:tgllp -o k.bin && on skl run-kernel k.bin | grep Rebuilding

// The driver takes its own option, and is given no other vendor's.
// RUN: oclc %s --target source -cl-intel-greater-than-4GB-buffer-required -cl-nv-verbose -O2 -o options.oclb
// RUN: on tgllp load-kernel options.oclb | grep -a '^source: '

kernel void test(global int* out) { out[get_global_id(0)] = 1; }
