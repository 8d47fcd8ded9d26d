"""Runs the compiler that the wheel holds."""

import json
import os
import shlex
import subprocess
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ._diagnostics import Diagnostic, diagnostics_of
from ._paths import COMPILER


@dataclass(frozen=True)
class Bundle:
    """The bytes of a .oclb file, with the warnings of its compile."""

    data: bytes = field(repr=False)
    diagnostics: tuple[Diagnostic, ...] = ()

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_bytes(self.data)


class CompileError(Exception):
    """Its text is what the compiler printed, and `status` is the compiler's exit status."""

    def __init__(self, text: str, status: int, diagnostics: tuple[Diagnostic, ...]) -> None:
        super().__init__(text, status, diagnostics)
        self.status = status
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return str(self.args[0])


def compile(
    source: str | os.PathLike[str],
    options: str | Sequence[str] = (),
    targets: str | Sequence[str] = ("spirv", "source"),
) -> Bundle:
    """Compiles a kernel's text, or the file that a `Path` names, and raises `CompileError` if that fails.

    The options are those of the command line: a list of arguments, or one string that is quoted as in a
    shell. The text's includes are looked for in the current folder, and in those that `-I` names.
    """
    arguments = shlex.split(options) if isinstance(options, str) else list(options)
    arguments += [f"--target={target}" for target in ([targets] if isinstance(targets, str) else targets)]
    is_text = isinstance(source, str)
    with tempfile.TemporaryDirectory(prefix="oclc-") as folder:
        bundle, report = Path(folder, "kernel.oclb"), Path(folder, "report.json")
        # An absolute path is never taken for an option, a command or a response file.
        command = [COMPILER, "-" if is_text else os.path.abspath(source), "-o", bundle]
        done = subprocess.run(
            [*map(str, command), f"--report=json={report}", "--report-root=.", *arguments],
            input=str(source).encode() if is_text else b"",
            capture_output=True,
            check=False,
        )
        # A wrong command line leaves no report.
        diagnostics = diagnostics_of(json.loads(report.read_bytes())) if report.exists() else ()
        printed = done.stderr.decode(errors="replace").rstrip()
        if done.returncode or not bundle.exists():
            raise CompileError(printed or "oclc wrote no bundle", done.returncode, diagnostics)
        return Bundle(bundle.read_bytes(), diagnostics)
