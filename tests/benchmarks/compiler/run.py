#!/usr/bin/env python3
"""Measures oclc beside the other ways to compile OpenCL C to SPIR-V, all in one run.

Each BATCH is a file for `oclc --batch` whose lines end in `FILE -o OUT`. Its paths are taken from the
current folder, and its outputs are written elsewhere. Peers that are not installed are left out.
fetch_corpus.py writes such a file for real applications' kernels.
"""

import argparse
import os
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

Command = list[str]
Pipeline = Callable[[Command, str], list[Command]]


@dataclass
class Cost:
    wall: float = 0
    cpu: float = 0
    peak_mib: float = 0
    failed: bool = False


def measure(commands: list[Command]) -> Cost:
    """Runs commands until one fails."""
    cost = Cost()
    start = time.perf_counter()
    for command in commands:
        process = subprocess.Popen(
            command, stderr=subprocess.DEVNULL, env={**os.environ, "OCLC_CACHE_DIR": ""}
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = status
        cost.cpu += usage.ru_utime + usage.ru_stime
        cost.peak_mib = max(cost.peak_mib, usage.ru_maxrss / 1024)
        cost.failed = status != 0
        if cost.failed:
            break
    cost.wall = time.perf_counter() - start
    return cost


def succeed(commands: list[Command]) -> Cost:
    cost = measure(commands)
    if cost.failed:
        raise SystemExit(f"failed: {shlex.join(commands[-1])}")
    return cost


def installed_peers() -> dict[str, Pipeline]:
    def through_translator(version: int) -> Pipeline:
        return lambda arguments, out: [
            [
                f"clang-{version}",
                "-target",
                "spir64",
                "-O2",
                "-c",
                "-emit-llvm",
                *arguments,
                "-o",
                f"{out}.bc",
            ],
            [f"llvm-spirv-{version}", f"{out}.bc", "-o", out],
        ]

    peers = {
        f"clang {version} + llvm-spirv": through_translator(version)
        for version in (15, 19, 21)
        if shutil.which(f"clang-{version}") and shutil.which(f"llvm-spirv-{version}")
    }
    if shutil.which("clang-22"):
        peers["clang 22"] = lambda arguments, out: [
            ["clang-22", "--target=spirv64", "-fno-crash-diagnostics", "-O2", "-c", *arguments, "-o", out]
        ]
    return peers


def kernels(count: int) -> str:
    return "".join(
        f"kernel void k{i}(global float* x, int n) {{\n  float sum = 0;\n"
        f"  for (int j = 0; j < n; ++j) sum += sin(x[j]) * {i}.5f;\n  x[get_global_id(0)] = sum;\n}}\n"
        for i in range(count)
    )


def small_kernel(oclc: str, scratch: Path) -> None:
    source, out = scratch / "small.cl", str(scratch / "small.spv")
    source.write_text(kernels(1))
    pipelines = {"oclc": [[oclc, str(source), "-o", out]]}
    pipelines |= {name: peer([str(source)], out) for name, peer in installed_peers().items()}
    rounds = [{name: succeed(commands).wall for name, commands in pipelines.items()} for _ in range(30)]
    times = {name: statistics.median(each[name] for each in rounds) for name in pipelines}
    for name, seconds in times.items():
        print(f"small kernel: {name} {seconds * 1000:.1f} ms, {seconds / times['oclc']:.2f} times oclc's")


def other_targets(oclc: str, scratch: Path) -> None:
    """Each row is oclc's arguments, and the command that it is held against."""
    source, out = scratch / "small.cl", str(scratch / "small.out")
    source.write_text(kernels(1))
    plain = [oclc, str(source), "-o", out]
    rows = [(["--profile", "intel-tgllp"], plain), (["-cl-ext=+cl_intel_subgroups"], plain)]
    if libraries := next(Path("/usr/lib").glob("*/amdgcn/bitcode"), None):
        clang = ["clang-15", "-target", "amdgcn-amd-amdhsa", "-mcpu=gfx1030", "-O3"]
        rows.append(
            (["--target", "amd:gfx1030"], [*clang, f"--rocm-device-lib-path={libraries}", *plain[1:]])
        )
    ocloc = ["ocloc", "compile", "-file", str(source), "-device", "tgllp", "-q", "-out_dir", str(scratch)]
    rows.append((["--target", "intel:tgllp"], ocloc))
    for arguments, peer in rows:
        if shutil.which(peer[0]):
            ratio = statistics.median(
                succeed([plain + arguments]).wall / succeed([peer]).wall for _ in range(15)
            )
            print(
                f"small kernel: {shlex.join(arguments)} takes {ratio:.2f} of the time of {Path(peer[0]).name}"
            )


def functions(count: int) -> str:
    helpers = "".join(
        f"float f{i}(float x) {{ return x > {i} ? sin(x) : x * {i}.5f; }}\n" for i in range(count)
    )
    calls = "".join(f"  x[{i}] = f{i}(x[{i + 1}]);\n" for i in range(count))
    return f"{helpers}kernel void k(global float* x) {{\n{calls}}}\n"


def branches(count: int) -> str:
    steps = "".join(f"  if (x[{i}] > sum) sum += x[{i + 1}] * {i}.5f;\n" for i in range(count))
    return f"kernel void k(global float* x) {{\n  float sum = 0;\n{steps}  *x = sum;\n}}\n"


def growth(oclc: str, scratch: Path) -> None:
    tenth, source, out = scratch / "tenth.cl", scratch / "grown.cl", str(scratch / "grown.spv")
    for shape in (branches, functions, kernels):
        tenth.write_text(shape(400))
        source.write_text(shape(4000))
        # Ratios are taken within a round, since a shared machine's speed drifts.
        rounds = [[succeed([[oclc, str(each), "-o", out]]) for each in (tenth, source)] for _ in range(5)]
        cpu = statistics.median(large.cpu / small.cpu for small, large in rounds)
        small, large = rounds[-1]
        memory = large.peak_mib / small.peak_mib
        print(f"ten times the {shape.__name__}: {cpu:.1f} times the CPU, {memory:.1f} times the memory")
    for name, peer in installed_peers().items():
        clang = succeed(peer([str(source)], out)[:1])
        ratio = large.peak_mib / clang.peak_mib
        print(f"peak memory on it: {large.peak_mib:.0f} MiB, {ratio:.2f} times that of {name.split(' +')[0]}")


def resident_mib(process: int) -> list[float]:
    """Of a process and of each of its children."""
    children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
    pages = [int(Path(f"/proc/{each}/statm").read_text().split()[1]) for each in (process, *children)]
    return [count * os.sysconf("SC_PAGE_SIZE") / 2**20 for count in pages]


def long_batch(oclc: str, scratch: Path) -> None:
    source, listing = scratch / "small.cl", scratch / "many"
    source.write_text(kernels(1))
    for count in (500, 5000):
        outputs = [scratch / f"many-{count}-{i}.spv" for i in range(count)]
        listing.write_text(
            "".join(
                shlex.join([str(source), f"-DN={i}", "-o", str(out)]) + "\n" for i, out in enumerate(outputs)
            )
        )
        with subprocess.Popen([oclc, "--batch", str(listing), "-j1", "--cache-dir", ""]) as process:
            for done in (count // 10, count * 9 // 10):
                while not outputs[done].exists() and process.poll() is None:
                    time.sleep(0.002)
                command, worker = resident_mib(process.pid)
                print(f"after {done} of {count} jobs: {command:.1f} MiB, and {worker:.1f} in the worker")
        if process.returncode:
            raise SystemExit(f"failed: the batch of {count} jobs")


def beside_peers(command: Command, jobs: list[Command], scratch: Path) -> None:
    """One run of each. A peer is started once for each job, and the time of a job that it fails counts."""
    ours = succeed([command]).cpu
    skipping = succeed([[*command, "-fskip-unused-functions"]]).cpu
    print(f"  oclc: {ours:.1f} s of CPU, and {skipping:.1f} s with -fskip-unused-functions")
    peers = installed_peers()
    if not peers:
        print("  no peer is installed: clang-22, or clang-N with llvm-spirv-N")
    for name, peer in peers.items():
        costs = [measure(peer(job, f"{scratch}/peer.spv")) for job in jobs]
        cpu, failed = sum(cost.cpu for cost in costs), sum(cost.failed for cost in costs)
        ratios = f"{cpu / ours:.1f} and {cpu / skipping:.1f} times those"
        print(f"  {name}: {cpu:.1f} s, {ratios}, and fails {failed} jobs")


def two_cores(command: Command) -> None:
    # On a shared machine the same run can take half as long again, so this needs many rounds.
    rounds = [[succeed([[*command, f"-j{workers}"]]) for workers in (1, 2)] for _ in range(21)]
    low, gain, high = statistics.quantiles(one.wall / two.wall for one, two in rounds)
    busy = statistics.median(two.cpu / two.wall for _, two in rounds)
    print(f"  two cores: {gain:.2f} times as fast as one (quartiles {low:.2f} and {high:.2f})")
    print(f"  cores kept busy: {busy:.2f}")


def warm_cache(command: Command, scratch: Path) -> None:
    caches = [tempfile.mkdtemp(dir=scratch) for _ in range(9)]
    rounds = [[succeed([[*command, "--cache-dir", cache]]) for _ in range(2)] for cache in caches]
    low, gain, high = statistics.quantiles(cold.wall / warm.wall for cold, warm in rounds)
    print(f"  warm cache: {gain:.1f} times as fast as a cold one (quartiles {low:.1f} and {high:.1f})")


def batch(oclc: str, scratch: Path, path: Path, only: str | None) -> None:
    jobs = [
        words[:-2] for line in path.read_text().splitlines() if (words := shlex.split(line, comments=True))
    ]
    listing = scratch / "batch"
    listing.write_text(
        "".join(shlex.join([*job, "-o", f"{scratch}/{i}.spv"]) + "\n" for i, job in enumerate(jobs))
    )
    command = [oclc, "--batch", str(listing)]
    print(f"{path.name}: {len(jobs)} jobs")
    if only in (None, "peers"):
        beside_peers(command, jobs, scratch)
    if only in (None, "cores"):
        two_cores(command)
    if only in (None, "cache"):
        warm_cache(command, scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "batches", metavar="BATCH", nargs="*", type=Path, help="with none, generated kernels are measured"
    )
    parser.add_argument("--oclc", default=str(Path(__file__).resolve().parents[3] / "build/bin/oclc"))
    parser.add_argument("--only", choices=["peers", "cores", "cache"], help="on batches, measure only this")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if not arguments.batches:
            small_kernel(arguments.oclc, Path(folder))
            other_targets(arguments.oclc, Path(folder))
            growth(arguments.oclc, Path(folder))
            long_batch(arguments.oclc, Path(folder))
        for path in arguments.batches:
            batch(arguments.oclc, Path(folder), path, arguments.only)


if __name__ == "__main__":
    main()
