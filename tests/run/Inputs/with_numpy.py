"""Passes arrays through a kernel that doubles them."""

import subprocess
from pathlib import Path

import numpy as np

Path("twice.cl").write_text("kernel void twice(global T* x) { x[get_global_id(0)] *= (T)2; }")


def run(element: str, count: int, *words: str) -> subprocess.CompletedProcess[str]:
    command = ["oclc", "run", "twice.cl", f"-DT={element}", "--global", str(count), "npy:in.npy", *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)


grid = np.arange(12).reshape(4, 3)
for element, count, array, saved in (
    ("float", 12, grid.astype("float32"), "float32"),
    ("float", 12, grid.astype(">f8"), "float32"),
    ("float", 12, grid.astype("float16"), "float32"),
    ("int", 12, np.asfortranarray(grid), "int32"),
    ("uchar", 12, grid > 4, "uint8"),
    ("float3", 4, grid.astype("float32"), "float32"),
):
    np.save("in.npy", array)
    np.save("wanted.npy", array * 2)
    done = run(element, count, "--save", "x=npy:out.npy", "--expect", "x=npy:wanted.npy")
    assert done.returncode == 0, (element, done.stderr)
    result = np.load("out.npy")
    assert result.dtype == saved and np.array_equal(result, array * 2), (element, result)

assert run("float3", 4, "--expect", "x=npy:in.npy").returncode == 1

np.save("in.npy", np.array([500004]))
np.save("wanted.npy", np.array([1000000.0]))
assert run("int", 1, "--expect", "x=npy:wanted.npy").returncode == 1

for refused, cause in ((np.array([300]), "does not fit uchar"), (np.array(["text"]), "U4")):
    np.save("in.npy", refused)
    done = run("uchar", 1)
    assert done.returncode == 2 and cause in done.stderr, done.stderr

np.save("in.npy", grid)
Path("in.npy").write_bytes(Path("in.npy").read_bytes()[:-1])
assert run("long", 12).returncode == 2
