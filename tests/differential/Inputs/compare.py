"""Runs random kernels from source and from SPIR-V on the first OpenCL device, and interprets their PTX.

All three must give the same values. `oclc`, `run-kernel` and `run-ptx` must be on the PATH. The kernels
stay in FOLDER, as SEED.cl.
"""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from generator import generate

MODES = [["-O2"], ["-O0"], ["-O2", "-cl-std=CL3.0"], ["-g"]]


def output_of(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=600, check=False)
    return (
        f"{command[0]} failed ({done.returncode}): {done.stderr[:500]}\n" if done.returncode else done.stdout
    )


def difference(folder: Path, other_targets: list[str], seed: int) -> str:
    source, module, ptx = (folder / f"{seed}.{extension}" for extension in ("cl", "spv", "ptx"))
    source.write_text(generate(seed))
    outputs = {"spirv": module, "ptx:sm_70": ptx} | dict.fromkeys(other_targets, Path(os.devnull))
    for target, output in outputs.items():
        if failure := output_of(
            "oclc", "-w", *MODES[seed % len(MODES)], source, "--target", target, "-o", output
        ):
            return f"seed {seed}, {target}: {failure}"
    expected = output_of("run-kernel", source, "-w -DPLAIN_FIELDS")
    results = {
        "source": expected,
        "SPIR-V": output_of("run-kernel", module),
        "PTX": output_of("run-ptx", ptx),
    }
    if expected.startswith("out:") and set(results.values()) == {expected}:
        return ""
    return f"seed {seed}:\n" + "".join(f"{name:6} {result}" for name, result in results.items())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=8)
    parser.add_argument(
        "--also", action="append", default=[], metavar="TARGET", help="only compile for this too"
    )
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    seeds = range(arguments.first, arguments.first + arguments.count)
    agreed = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for fault in pool.map(partial(difference, arguments.folder, arguments.also), seeds):
            print(fault, end="", flush=True)
            agreed += not fault
    print(f"{agreed} of {arguments.count} kernels agree")
    return int(agreed != arguments.count)


if __name__ == "__main__":
    sys.exit(main())
