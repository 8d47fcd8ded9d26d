"""Makes programs in each way, and prints every answer. With the layer it must print what it does without."""

import sys
import threading
from ctypes import byref, c_size_t, c_uint, c_void_p, create_string_buffer

from opencl import Callback, Context, ask, build, call, create, made, numbers

SOURCE = """
typedef float4 colour;
struct pair { int first; float second; };
kernel void test(global int* out) { *out = VALUE; }
kernel __attribute__((reqd_work_group_size(4, 2, 1)))
void every(global const colour* restrict in, global volatile uint* flags, constant short* table,
           local uchar* scratch, struct pair pair, unsigned long count, read_only image2d_t image,
           sampler_t sampler, write_only image2d_t result) {
  flags[0] = in[0].x + table[0] + scratch[0] + pair.first + count;
  write_imagef(result, (int2)0, read_imagef(image, sampler, (int2)0));
}
kernel void alpha(global int* out) { *out = 0; }
"""

context = Context()
names = {handle.value: f"device {place}" for place, handle in enumerate(context.devices)}
names[context.handle.value] = "the context"


def show(what: str, answer: bytes | int, are_handles: bool = False) -> None:
    known = are_handles and isinstance(answer, bytes)
    print(f"{what}:", [names.get(handle, "another") for handle in numbers(answer)] if known else answer)


def show_kernel(kernel: c_void_p) -> None:
    for query in range(0x1190, 0x1196):
        show(f"kernel {query:#x}", ask("clGetKernelInfo", kernel, query), query in (0x1193, 0x1194))
    show("required size", ask("clGetKernelWorkGroupInfo", kernel, context.devices[0], 0x11B1))
    count = c_uint()
    call("clGetKernelInfo", kernel, 0x1191, c_size_t(4), byref(count), None)
    for index in range(count.value):
        for query in range(0x1196, 0x119B):
            show(f"argument {index} {query:#x}", ask("clGetKernelArgInfo", kernel, index, query))
    print("beyond the arguments fails:", isinstance(ask("clGetKernelArgInfo", kernel, count, 0x119A), int))


def show_builds(title: str, program: c_void_p) -> None:
    print("==", title)
    names[program.value] = title
    for query in range(0x1160, 0x1164):
        show(f"program {query:#x}", ask("clGetProgramInfo", program, query), query in (0x1161, 0x1163))
    for device in context.devices:
        for query in range(0x1181, 0x1185):
            show(f"build {query:#x}", ask("clGetProgramBuildInfo", program, device, query))


def show_executable(title: str, program: c_void_p) -> None:
    show_builds(title, program)
    for query in (0x1167, 0x1168):
        show(f"program {query:#x}", ask("clGetProgramInfo", program, query))
    show(
        "too little room",
        call("clGetProgramInfo", program, 0x1168, c_size_t(2), create_string_buffer(2), None),
    )
    show("no such kernel", create("clCreateKernel", program, b"absent")[1])
    kernels, count = (c_void_p * 8)(), c_uint()
    show("all kernels", call("clCreateKernelsInProgram", program, 8, kernels, byref(count)))
    show("references with kernels", ask("clGetProgramInfo", program, 0x1160))
    for kernel in kernels[: count.value]:
        show_kernel(c_void_p(kernel))
        call("clReleaseKernel", c_void_p(kernel))
    show("references without", ask("clGetProgramInfo", program, 0x1160))
    cached = context.from_binaries(program)
    print("from its binaries:", build(cached), context.run(cached))


def build_once() -> None:
    program = context.program(SOURCE[:50], SOURCE[50:])
    show("user data without a callback", call("clBuildProgram", program, 0, None, None, None, program))
    show("devices without a list", call("clBuildProgram", program, 1, None, None, None, None))
    show("built", build(program, "-D VALUE=1 -cl-kernel-arg-info"))
    show_executable("a build", program)
    show("source", ask("clGetProgramInfo", program, 0x1164))
    print("result:", context.run(program))


def rebuild() -> None:
    program = context.program(SOURCE)
    build(program, "-DVALUE=2")
    show("built again", build(program, "-DVALUE=3"))
    show_executable("a second build, without names asked for", program)
    kernel = made("clCreateKernel", program, b"test")
    show("built while it has a kernel", build(program, "-DVALUE=2"))
    # A kernel keeps its program, which the application may then take up again. Intel's runtime refuses that.
    if "--revive" in sys.argv:
        call("clReleaseProgram", program)
    again = c_void_p(numbers(ask("clGetKernelInfo", kernel, 0x1194))[0])
    show("retained", call("clRetainProgram", again))
    call("clReleaseKernel", kernel)
    show_builds("a program that a kernel kept", again)
    print("result:", context.run(again))


def call_back() -> None:
    done = threading.Event()

    def notify(handle: int, _: int) -> None:
        status = ask("clGetProgramBuildInfo", c_void_p(handle), context.devices[0], 0x1181)
        print("called back for its program:", handle == program.value, status)
        done.set()

    program, callback = context.program(SOURCE), Callback(notify)
    code = build(program, "-DVALUE=4", callback=callback)
    assert done.wait(120)
    show("built with a callback", code)


def compile_and_link() -> None:
    main = context.program(
        '#include "sub/part.h"\nkernel void test(global int* out) { *out = part() + VALUE + BASE; }'
    )
    headers = {"sub/part.h": '#include "base.h"\nint part(void);', "sub/base.h": "#define BASE 100"}
    show("compiled", context.compile(main, "-DVALUE=10", headers))
    show_builds("an object", main)
    part = context.program("int part(void) { return VALUE; }")
    context.compile(part, "-DVALUE=5", {})
    linked, code = context.link([main, part])
    show("linked", code)
    show_executable("a link", linked)
    library, code = context.link([part], "-create-library")
    show("made a library", code)
    show("its type", ask("clGetProgramBuildInfo", library, context.devices[0], 0x1184))
    print("result with the library:", context.run(context.link([main, library])[0]))


build_once()
rebuild()
call_back()
if "--link" in sys.argv:
    compile_and_link()
