#!/usr/bin/env python3
"""Times the benchmark's kernels with `oclc run --check-bounds`, without it, and under Oclgrind.

The sizes are small, for Oclgrind's sake. Arguments go to the runs on the real device: `--device intel`.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

SOURCES = Path(__file__).resolve().parent.parent / "kernels/sources"
LINE = "--global 16384 --local 256"
LAUNCHES = {
    "block_cipher": f"{LINE} zeros random",
    "convolution": f"{LINE} zeros random:16447 random:63 63",
    "hashing": f"{LINE} zeros random",
    "histogram": f"{LINE} zeros:256 random:262144 262144",
    "image_filter": "--global 128x128 --local 16x16 zeros random",
    "matrix_product": "--global 32x32 zeros:128x128 random:128x128 random:128x128 128",
    "nbody": "--global 1024 --local 256 zeros random local 1024",
    "option_prices": f"{LINE} zeros random",
    "polynomial": f"{LINE} zeros random random:64 63",
    "reduction": f"{LINE} zeros:64 random:1048576 1048576",
    "row_sums": f"{LINE} zeros random:16384x200 random:200 200",
    "stencil": "--global 64x64x64 --local 64x4x1 zeros random 64",
    "stream": "--global 262144 --local 256 zeros random random",
    "strided_maximum": "--global 1024 --local 256 zeros random:1048576 1048576",
    "table_rows": f"{LINE} zeros random",
    "to_bytes": "--global 262144 --local 256 zeros random",
    "transcendental": f"{LINE} zeros random",
    "transform": f"{LINE} zeros random random:64",
}


def measure(name: str, options: list[str], environment: dict[str, str]) -> tuple[float, float]:
    """The seconds of the kernel, and of the whole command."""
    command = ["oclc", "run", str(SOURCES / f"{name}.cl"), *LAUNCHES[name].split(), "--json", *options]
    start = time.perf_counter()
    done = subprocess.run(command, env=os.environ | environment, stdout=subprocess.PIPE, check=True)
    return json.loads(done.stdout)["trials"][0]["medianNanoseconds"] / 1e9, time.perf_counter() - start


def main(options: list[str]) -> None:
    driver = next(Path("/usr/lib").glob("**/liboclgrind-rt-icd.so"), None)
    if not driver:
        raise SystemExit("error: Oclgrind is not installed")
    print(f"{'kernel':16} {'checked ÷ plain':>16} {'Oclgrind ÷ checked':>19} {'whole commands':>15}")
    rows = []
    for name in LAUNCHES:
        plain, _ = measure(name, ["--target", "spirv", *options], {})
        checked, command = measure(name, ["--check-bounds", "--repeat", "5", *options], {})
        peer, peer_command = measure(name, ["--repeat", "1"], {"OCL_ICD_VENDORS": str(driver)})
        rows.append((checked / plain, peer / checked, peer_command / command))
        print(f"{name:16} {rows[-1][0]:16.1f} {rows[-1][1]:19.0f} {rows[-1][2]:15.1f}", flush=True)
    cost, gain, whole = map(statistics.geometric_mean, zip(*rows, strict=True))
    print(f"{'geometric mean':16} {cost:16.1f} {gain:19.0f} {whole:15.1f}")


if __name__ == "__main__":
    main(sys.argv[1:])
