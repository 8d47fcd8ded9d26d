#!/usr/bin/env python3
"""Times the loader against a build from source, on the OpenCL runtime that the environment selects."""

import argparse
import os
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple


class Timing(NamedTuple):
    built: float
    outside_driver: float
    first_result: float
    origin: str


def measure(build: Path, mode: str, file: Path, loader_cache: Path, driver_cache: Path) -> Timing:
    caches = dict.fromkeys(("POCL_CACHE_DIR", "CUDA_CACHE_PATH", "XDG_CACHE_HOME"), str(driver_cache))
    environment = {**os.environ, **caches, "OCLC_LOADER_CACHE_DIR": str(loader_cache)}
    command = [str(build / "tests/bin/time-load"), mode, str(file)]
    output = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE, text=True).stdout
    built, outside_driver, first_result, origin = output.strip().split(maxsplit=3)
    return Timing(float(built), float(outside_driver), float(first_result), origin)


def one_round(build: Path, source: Path, bundle: Path, scratch: Path) -> dict[str, Timing]:
    """Each case is a new process. Only the last finds anything in the driver's own cache."""
    cache = scratch / "loader"
    return {
        "source, without the loader": measure(build, "source", source, cache, scratch / "1"),
        "first load, filling deferred": measure(build, "defer", bundle, cache, scratch / "2"),
        "first load": measure(build, "load", bundle, cache, scratch / "3"),
        "warm load, driver's cache empty": measure(build, "load", bundle, cache, scratch / "4"),
        "warm load": measure(build, "load", bundle, cache, scratch / "4"),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"), help="a Release build with tests")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--kernels", type=Path, default=Path(__file__).with_name("program.cl"))
    arguments = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        source, bundle = Path(name, "source.cl"), Path(name, "bundle.oclb")
        compiler = [arguments.build / "bin/oclc", arguments.kernels, "-w"]
        subprocess.run([*compiler, "--target", "source", "-o", source], check=True)
        subprocess.run([*compiler, "-o", bundle], check=True)
        folders = [Path(name, str(i)) for i in range(arguments.rounds)]
        rounds = [one_round(arguments.build, source, bundle, folder) for folder in folders]

    print(f"{'median ms':33}{'built':>9}{'vs source':>11}{'own share':>11}{'first result':>14}  origin")
    cold = statistics.median(next(iter(timings.values())).built for timings in rounds)
    for case, sample in rounds[0].items():
        built = statistics.median(timings[case].built for timings in rounds)
        own = statistics.median(timings[case].outside_driver for timings in rounds)
        result = statistics.median(timings[case].first_result for timings in rounds)
        share = f"{own:.2f}" if sample.origin.startswith("cache") else ""
        print(f"{case:33}{built:9.1f}{cold / built:10.1f}x{share:>11}{result:14.1f}  {sample.origin}")


if __name__ == "__main__":
    main()
