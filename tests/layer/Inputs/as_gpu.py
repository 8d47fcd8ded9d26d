"""Makes its source from what a GPU answers, as applications do, and prints the answers."""

import sys
from ctypes import c_ulong

from opencl import Context, ask, build, call, made

CPU, GPU = 2, 4
context = Context(GPU)
device = context.devices[0]


def number(answer: bytes | int) -> int:
    assert isinstance(answer, bytes), f"a query gave {answer}"
    return int.from_bytes(answer, sys.byteorder)


print("a CPU:", call("clGetDeviceIDs", context.platform, c_ulong(CPU), 1, (c_ulong * 1)(), None))
print("platform:", ask("clGetPlatformInfo", context.platform, 0x0902))
print("vendor:", ask("clGetDeviceInfo", device, 0x102C))
print("half:", number(ask("clGetDeviceInfo", device, 0x1033)))
print("bus:", number(ask("clGetDeviceInfo", device, 0x4008)))
units, width = (number(ask("clGetDeviceInfo", device, query)) for query in (0x1002, 0x100A))
print("units:", units, "width:", width)
program = context.program("kernel void test(global int* out) { *out = UNITS; }")
assert build(program, f"-DUNITS={units} -cl-nv-maxrregcount=32") == 0
kernel = made("clCreateKernel", program, b"test")
print(
    "group:", *(number(ask("clGetKernelWorkGroupInfo", kernel, device, query)) for query in (0x11B0, 0x11B3))
)
print("out:", *context.run(program))
