"""wheel.py PREFIX VERSION PLATFORM FOLDER packs an installation of oclc and the Python module as a wheel."""

import base64
import csv
import hashlib
import io
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

MODULE = Path(__file__).resolve().parents[2] / "lib/python/oclc"
LICENSES = "share/doc/oclc/licenses"
# A wheel has no links, so a library is there once, under the name by which it is loaded.
INSTALLED = ("bin/oclc", "bin/oclc-device", "lib/liboclc.so.1", "lib/oclc/**/*.so*", "share/oclc/**/*")


def files_in(folder: Path, *patterns: str) -> Iterator[tuple[str, Path]]:
    for pattern in patterns:
        for path in sorted(folder.glob(pattern)):
            if path.is_file():
                yield path.relative_to(folder).as_posix(), path


def metadata(version: str, licenses: list[str]) -> str:
    return "".join(
        f"{line}\n"
        for line in (
            "Metadata-Version: 2.1",
            "Name: oclc",
            f"Version: {version}",
            "Summary: Compiles OpenCL kernels ahead of time, and loads them as PyOpenCL programs",
            "License: Apache-2.0 WITH LLVM-exception",
            *(f"License-File: {name}" for name in licenses),
            "Requires-Python: >=3.10",
            "Provides-Extra: pyopencl",
            'Requires-Dist: pyopencl; extra == "pyopencl"',
        )
    )


def main(prefix: str, version: str, platform: str, folder: str) -> None:
    tag, info = f"py3-none-{platform}", f"oclc-{version}.dist-info"
    licenses = dict(files_in(Path(prefix, LICENSES), "*"))
    files = {f"oclc/{name}": path for name, path in files_in(MODULE, "*.py", "py.typed")}
    files |= {f"oclc/_prefix/{name}": path for name, path in files_in(Path(prefix), *INSTALLED)}
    files |= {f"{info}/licenses/{name}": path for name, path in licenses.items()}
    texts = {
        "METADATA": metadata(version, list(licenses)),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: oclc\nRoot-Is-Purelib: false\nTag: {tag}\n",
        "entry_points.txt": "[console_scripts]\noclc = oclc.__main__:main\n",
    }
    record = io.StringIO()
    rows = csv.writer(record, lineterminator="\n")
    with zipfile.ZipFile(Path(folder, f"oclc-{version}-{tag}.whl"), "w") as wheel:

        def add(name: str, data: bytes, mode: int = 0o100644) -> None:
            entry = zipfile.ZipInfo(name)
            entry.external_attr = mode << 16
            wheel.writestr(entry, data, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
            rows.writerow((name, f"sha256={digest}", len(data)))

        for name, path in files.items():
            add(name, path.read_bytes(), path.stat().st_mode)
        for name, text in texts.items():
            add(f"{info}/{name}", text.encode())
        rows.writerow((f"{info}/RECORD", "", ""))
        add(f"{info}/RECORD", record.getvalue().encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
