"""Compiles OpenCL kernels ahead of time, and loads them as PyOpenCL programs."""

from ._compiler import Bundle, CompileError, compile
from ._diagnostics import Diagnostic, Location, Note
from ._loader import LoadError, load

__all__ = ["Bundle", "CompileError", "Diagnostic", "LoadError", "Location", "Note", "compile", "load"]
