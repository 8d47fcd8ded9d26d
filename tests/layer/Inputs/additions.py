"""Uses what `oclc serve --compile` adds to NVIDIA's driver.

The argument is SPIR-V with one specialization constant.
"""

import ctypes
import subprocess
import sys
from ctypes import byref, c_int, c_long, c_size_t, c_void_p
from pathlib import Path

from opencl import Context, array, ask, build, call, create, library, made, numbers

context = Context()
device = context.devices[0]


def text(answer: bytes | int) -> str:
    assert isinstance(answer, bytes), f"a query gave {answer}"
    return answer.rstrip(b"\0").decode()


def result(program: c_void_p) -> int:
    """The stand-in for the driver leaves its last PTX in a file."""
    if not Path("loaded.ptx").exists():
        return int(context.run(program)[0])
    return int(subprocess.run(["run-ptx", "loaded.ptx"], capture_output=True, check=True).stdout.split()[1])


def log_of(program: c_void_p) -> str:
    return text(ask("clGetProgramBuildInfo", program, device, 0x1183))


print("extensions:", text(ask("clGetDeviceInfo", device, 0x1030)))
print("IL:", text(ask("clGetDeviceInfo", device, 0x105B)))

program = context.program("""
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#warning halves
kernel void test(global int* out) { *out = sqrt((half)get_max_sub_group_size()) * 100; }
#endif""")
print("source:", build(program), result(program), log_of(program))
kernel = made("clCreateKernel", program, b"test")
queries: list[tuple[int, list[int]]] = [
    (0x2033, [5, 7]),
    (0x2034, [5, 7]),
    (0x11B8, [2]),
    (0x11B8, [999]),
    (0x2033, []),
]
for query, given in queries:
    print("sub-groups:", end=" ")
    sizes = array(given, c_size_t)
    answer = ask("clGetKernelSubGroupInfo", kernel, device, query, c_size_t(8 * len(given)), sizes)
    print(numbers(answer) if isinstance(answer, bytes) else answer)

program = context.program(
    "template <int N> int twice() { return 2 * N; }",
    "kernel void test(global int* out) { *out = twice<4>(); }",
)
print("C++:", build(program, "-cl-std=CLC++"), result(program))

program = context.program("int counts[5]; kernel void test(global int* out) { *out = ++counts[*out]; }")
code = build(program, "-cl-std=CL3.0")
total = ask("clGetProgramBuildInfo", program, device, 0x1185)
print("global variables:", code, numbers(total) if isinstance(total, bytes) else total)

program = context.program("kernel void test(global int* out) {\n  *out = missing;\n}")
print("error:", build(program), log_of(program))
print("error in an object:", context.compile(program, "", {}), log_of(program))

caller = context.program('#include "own.h"\nkernel void test(global int* out) { *out = size(); }')
callee = context.program("int size(void) { return get_max_sub_group_size(); }")
assert context.compile(caller, "", {"own.h": "int size(void);"}) == context.compile(callee, "", {}) == 0
program, code = context.link([caller, callee])
print("link:", code, result(program))

il = Path(sys.argv[1]).read_bytes()
print("cut SPIR-V:", create("clCreateProgramWithIL", context.handle, il, c_size_t(len(il) - 4))[1])
library.clGetExtensionFunctionAddressForPlatform.restype = c_void_p
address = library.clGetExtensionFunctionAddressForPlatform(context.platform, b"clCreateProgramWithILKHR")
from_extension = ctypes.CFUNCTYPE(c_void_p, c_void_p, ctypes.c_char_p, c_size_t, c_void_p)(address)
program = c_void_p(from_extension(context.handle, il, len(il), None))
print("SPIR-V:", build(program), result(program), ask("clGetProgramInfo", program, 0x1169) == il)
program = made("clCreateProgramWithIL", context.handle, il, c_size_t(len(il)))
codes = [
    call("clSetProgramSpecializationConstant", program, number, c_size_t(ctypes.sizeof(value)), byref(value))
    for number, value in ((1, c_int(5)), (0, c_long(5)), (0, c_int(-5)))
]
print("specialized:", codes, build(program), result(program))
