// REQUIRES: ocloc
// RUN: oclc %s --target intel:tgllp -o %t.bin
// RUN: oclc %s --target intel:tgllp -cl-nv-maxrregcount=32 -O1 -o - | cmp - %t.bin
// RUN: oclc %s --target intel:tgllp -cl-intel-greater-than-4GB-buffer-required -o %t.large.bin
// RUN: oclc inspect %t.bin | grep 'fill  *intel' > %t.plain && oclc inspect %t.large.bin | grep 'fill  *intel' > %t.large
// RUN: not cmp -s %t.plain %t.large

// A release that has the mode is asked for bindful kernels, which the driver loads without a compile.
// RUN: rm -rf %t.tools && mkdir %t.tools && export REAL=$(which ocloc) LOG=%t.tools/log
// RUN: cp %S/Inputs/ocloc-with-modes %t.tools/ocloc
// RUN: env PATH=%t.tools:$PATH oclc %s --target intel:tgllp -o %t.bindful.bin
// RUN: grep -e '-spirv_input.* -stateful_address_mode bindful' %t.tools/log
kernel void fill(global int* out) { out[get_global_id(0)] = 7; }
