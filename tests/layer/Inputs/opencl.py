"""Just enough of OpenCL for the layer's tests. It opens the library by dlopen, as many applications do."""

import ctypes
import os
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint, c_ulong, c_void_p
from typing import Any

library = ctypes.CDLL(os.environ.get("OPENCL_LIBRARY", "libOpenCL.so.1"))
Callback = ctypes.CFUNCTYPE(None, c_void_p, c_void_p)
ALL_TYPES = 0xFFFFFFFF


def call(name: str, *arguments: Any) -> int:
    return int(getattr(library, name)(*arguments))


def create(name: str, *arguments: Any) -> tuple[c_void_p, int]:
    """The new object and the error code."""
    function = getattr(library, name)
    function.restype = c_void_p
    code = c_int()
    return c_void_p(function(*arguments, byref(code))), code.value


def made(name: str, *arguments: Any) -> c_void_p:
    handle, code = create(name, *arguments)
    assert code == 0, f"{name} gave {code}"
    return handle


def array(items: Sequence[Any], element: Any = c_void_p) -> Any:
    return (element * len(items))(*items) if items else None


def ask(name: str, *leading: Any) -> bytes | int:
    """The answer of a clGet...Info function, or its error code."""
    size = c_size_t()
    if code := call(name, *leading, c_size_t(0), None, byref(size)):
        return code
    answer = ctypes.create_string_buffer(size.value)
    return (size.value and call(name, *leading, size, answer, None)) or answer.raw


def numbers(answer: bytes | int) -> list[int]:
    assert isinstance(answer, bytes), f"a query gave {answer}"
    return memoryview(answer).cast("Q").tolist()


class Context:
    """All devices of this type on the first platform."""

    def __init__(self, device_type: int = ALL_TYPES) -> None:
        self.platform = c_void_p()
        call("clGetPlatformIDs", 1, byref(self.platform), None)
        found, count = (c_void_p * 8)(), c_uint()
        code = call("clGetDeviceIDs", self.platform, c_ulong(device_type), 8, found, byref(count))
        assert code == 0, f"clGetDeviceIDs gave {code}"
        self.devices = [c_void_p(device) for device in found[: count.value]]
        self.handle = made("clCreateContext", None, count, found, None, None)

    def program(self, *parts: str) -> c_void_p:
        texts = array([part.encode() for part in parts], c_char_p)
        return made("clCreateProgramWithSource", self.handle, len(parts), texts, None)

    def compile(self, program: c_void_p, options: str, headers: dict[str, str], callback: Any = None) -> int:
        texts = array([self.program(text) for text in headers.values()])
        names = array([name.encode() for name in headers], c_char_p)
        return call(
            "clCompileProgram", program, 0, None, options.encode(), len(headers), texts, names, callback, None
        )

    def link(self, inputs: list[c_void_p], options: str = "", callback: Any = None) -> tuple[c_void_p, int]:
        return create(
            "clLinkProgram",
            self.handle,
            0,
            None,
            options.encode(),
            len(inputs),
            array(inputs),
            callback,
            None,
        )

    def from_binaries(self, program: c_void_p) -> c_void_p:
        """As an application's own cache would make it."""
        sizes = numbers(ask("clGetProgramInfo", program, 0x1165))
        buffers = [ctypes.create_string_buffer(size) for size in sizes]
        places = array(
            [ctypes.cast(buffer, POINTER(ctypes.c_char)) for buffer in buffers], POINTER(ctypes.c_char)
        )
        assert call("clGetProgramInfo", program, 0x1166, c_size_t(8 * len(sizes)), places, None) == 0
        devices = array(self.devices)
        return made(
            "clCreateProgramWithBinary",
            self.handle,
            len(sizes),
            devices,
            array(sizes, c_size_t),
            places,
            None,
        )

    def run(self, program: c_void_p, devices: Sequence[c_void_p] = ()) -> list[int]:
        """What one kernel `test(global int*)` writes on each device."""
        kernel = made("clCreateKernel", program, b"test")
        results = []
        for device in devices or self.devices:
            queue = made("clCreateCommandQueue", self.handle, device, c_ulong(0))
            out, value = made("clCreateBuffer", self.handle, c_ulong(1), c_size_t(4), None), c_int()
            call("clSetKernelArg", kernel, 0, c_size_t(8), byref(out))
            code = call(
                "clEnqueueNDRangeKernel", queue, kernel, 1, None, byref(c_size_t(1)), None, 0, None, None
            )
            assert code == 0, f"clEnqueueNDRangeKernel gave {code}"
            call("clEnqueueReadBuffer", queue, out, 1, c_size_t(0), c_size_t(4), byref(value), 0, None, None)
            results.append(value.value)
        call("clReleaseKernel", kernel)
        return results


def build(
    program: c_void_p, options: str = "", devices: Sequence[c_void_p] = (), callback: Any = None
) -> int:
    return call("clBuildProgram", program, len(devices), array(devices), options.encode(), callback, None)
