"""Runs random kernels from source and from oclc's SPIR-V on the first OpenCL device, and compares them.

`oclc` and `run-kernel` must be on the PATH. The kernels stay in FOLDER, as SEED.cl.
"""

import argparse
import subprocess
import sys
from pathlib import Path

from generator import generate

MODES = [["-O2"], ["-O2", "-cl-std=CL3.0"], ["-O0"], ["-g"]]


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=600, check=False)
    return (
        done.stdout
        if done.returncode == 0
        else f"{command[0]} failed ({done.returncode}): {done.stderr[:500]}"
    )


def difference(seed: int, folder: Path) -> str | None:
    source, module = folder / f"{seed}.cl", folder / f"{seed}.spv"
    source.write_text(generate(seed))
    if failure := output_of("oclc", "-w", *MODES[seed % len(MODES)], source, "-o", module):
        return failure
    expected, found = output_of("run-kernel", source, "-w"), output_of("run-kernel", module)
    return (
        None
        if expected == found and found.startswith("out:")
        else f"source {expected.strip()}\nSPIR-V {found}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=8)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    agreed = 0
    for seed in range(arguments.first, arguments.first + arguments.count):
        if fault := difference(seed, arguments.folder):
            print(f"seed {seed}:\n{fault}", flush=True)
        else:
            agreed += 1
    print(f"{agreed} of {arguments.count} kernels agree")
    return int(agreed != arguments.count)


if __name__ == "__main__":
    sys.exit(main())
