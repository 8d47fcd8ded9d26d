"""Makes PyOpenCL programs from bundles, through the loader's C API."""

import ctypes
import functools
import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_void_p
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ._compiler import Bundle
from ._paths import LOADER

if TYPE_CHECKING:
    import pyopencl


class LoadError(Exception):
    """Its text names the cause, and each artifact that was tried with its build log."""


class _Bytes(ctypes.Structure):
    _fields_ = (("data", c_char_p), ("size", c_size_t))


_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "oclc_use_opencl": (c_int, c_void_p, c_void_p, POINTER(c_char_p)),
    "oclc_request_create": (c_void_p,),
    "oclc_request_destroy": (None, c_void_p),
    "oclc_request_define": (c_int, c_void_p, c_char_p, c_char_p),
    "oclc_request_add_options": (c_int, c_void_p, c_char_p),
    "oclc_load": (c_int, c_void_p, c_void_p, _Bytes, c_void_p, POINTER(c_void_p)),
    "oclc_result_program": (c_void_p, c_void_p),
    "oclc_result_message": (c_char_p, c_void_p),
    "oclc_result_destroy": (None, c_void_p),
}


@functools.cache
def _library() -> ctypes.CDLL:
    import pyopencl._cl

    library = ctypes.CDLL(str(LOADER))
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    # PyOpenCL's wheels have an ICD loader of their own, which is found among its module's libraries.
    module = ctypes.CDLL(pyopencl._cl.__file__)
    lookup, cause = ctypes.cast(ctypes.CDLL("libdl.so.2").dlsym, c_void_p), c_char_p()
    if library.oclc_use_opencl(lookup, module._handle, byref(cause)):
        raise LoadError((cause.value or b"").decode())
    return library


def _text(value: object) -> bytes:
    text = str(int(value) if isinstance(value, bool) else value)
    if "\0" in text:
        raise ValueError(f"{text!r} has a null character")
    return text.encode()


def load(
    context: "pyopencl.Context",
    bundle: Bundle | bytes | str | os.PathLike[str],
    defines: Mapping[str, object] | None = None,
    *,
    options: str | Sequence[str] = "",
    device: "pyopencl.Device | None" = None,
) -> "pyopencl.Program":
    """Returns a built program from the first artifact that fits, and raises `LoadError` if none does.

    `bundle` may be the path of a .oclb file. `defines` choose a variant or set specialization constants.
    `options` are those of clBuildProgram. A context of several devices needs `device`.
    """
    import pyopencl

    if device is None:
        if len(context.devices) != 1:
            raise ValueError("the context has several devices, so name one with device=")
        device = context.devices[0]
    if isinstance(bundle, Bundle):
        bundle = bundle.data
    data = Path(bundle).read_bytes() if isinstance(bundle, str | os.PathLike) else bytes(bundle)

    library = _library()
    with ExitStack() as cleanup:
        request, result = library.oclc_request_create(), c_void_p()
        cleanup.callback(library.oclc_request_destroy, request)
        cleanup.callback(library.oclc_result_destroy, result)
        if library.oclc_request_add_options(
            request, _text(options if isinstance(options, str) else " ".join(options))
        ):
            raise ValueError(f"{options!r} are not options of clBuildProgram")
        for name, value in (defines or {}).items():
            if library.oclc_request_define(request, _text(name), None if value is None else _text(value)):
                raise ValueError(f"{name!r} cannot be defined as {value!r}")
        if library.oclc_load(
            context.int_ptr, device.int_ptr, _Bytes(data, len(data)), request, byref(result)
        ):
            raise LoadError(library.oclc_result_message(result).decode(errors="replace"))
        return pyopencl.Program.from_int_ptr(library.oclc_result_program(result))
