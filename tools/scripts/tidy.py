"""Runs clang-tidy on every C and C++ file, or on those named. The tests must have run in `build`."""

import json
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

BUILD = Path("build").resolve()

# Examples and tests' inputs include generated headers. This names the test that leaves them behind.
GENERATED_BY = {
    "examples/blur": "examples/blur",
    "examples/makefile": "examples/makefile",
    "examples/matmul": "examples/matmul",
    "examples/nbody": "examples/nbody",
    "examples/vector-add": "cmake/example",
    "examples/vector-add-c": "examples/vector-add-c",
    "examples/without-source": "examples/without-source",
    "tests/cmake/Inputs/builds": "cmake/builds",
    "tests/cmake/Inputs/consumer": "cmake/loader-alone",
    "tests/cmake/Inputs/keywords": "cmake/keywords",
    "tests/cmake/Inputs/rebuild": "cmake/rebuild",
    "tests/compatibility/Inputs/consumer": "compatibility/consumer",
    "tests/embed/Inputs": "embed/*",
}


def flags_for(file: Path) -> list[str]:
    """For a file that the project's own build does not compile."""
    flags = ["-std=c11" if file.suffix == ".c" else "-std=c++17", "-Ilib", "-Ilib/loader/include"]
    if file.stem.endswith("_windows"):
        # Clang does not find Debian's C++ library for MinGW by itself.
        library = next(Path("/usr/lib/gcc/x86_64-w64-mingw32").glob("*-posix/include/c++"))
        flags += [
            "--target=x86_64-w64-mingw32",
            f"-isystem{library}",
            f"-isystem{library}/x86_64-w64-mingw32",
        ]
    if test := GENERATED_BY.get(str(file.parent)):
        folder, name = test.split("/")
        for header in re.findall(r'#include "(.*)"', file.read_text()):
            found = sorted(BUILD.glob(f"tests/{folder}/Output/{name}.test.tmp*/**/{header}"))
            flags += [f"-isystem{path.parent}" for path in found[:1]]
    return flags


def translation_units() -> dict[Path, Path]:
    """For each file that the project's build compiles, the unity batch that includes it, or else itself."""
    units: dict[Path, Path] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        unit = Path(entry["file"])
        members = re.findall(r'#include "(.*)"', unit.read_text()) if unit.parent.name == "Unity" else [unit]
        units |= {Path(member): unit for member in members}
    return units


def main(clang_tidy: str, *names: str) -> int:
    listing = subprocess.run(["git", "ls-files", "*.c", "*.cpp"], capture_output=True, text=True, check=True)
    files = [Path(name) for name in names or listing.stdout.splitlines()]
    built = translation_units()
    units = sorted({built.get(file.resolve(), file) for file in files})

    def is_clean(unit: Path) -> bool:
        source = [f"-p={BUILD}"] if unit in built.values() else ["--", *flags_for(unit)]
        done = subprocess.run(
            [clang_tidy, "--quiet", unit, *source], capture_output=True, text=True, check=False
        )
        if done.returncode:
            print(done.stdout, done.stderr, flush=True)
        return done.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = sum(pool.map(is_clean, units))
    print(f"clang-tidy: {clean} of {len(units)} translation units, with {len(files)} files, are clean")
    return int(clean != len(units))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
