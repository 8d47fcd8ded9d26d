#!/usr/bin/env python3
"""Unpacks the Debian packages that hold the corpus into FOLDER, and writes FOLDER/batch for `oclc --batch`.

Each corpus/PACKAGE.tsv lists compiles of that package's kernels, one a line: the file's path in the package,
a tab, and the options with spaces between them. The lists are of Debian 12's packages. Nothing is installed.
"""

import argparse
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[2]


def unpack(package: str, destination: Path) -> None:
    """The destination appears whole or not at all, so an interrupted run can be repeated."""
    with tempfile.TemporaryDirectory(dir=destination.parent) as scratch:
        if subprocess.run(["apt-get", "download", "-qq", package], cwd=scratch, check=False).returncode:
            raise SystemExit(f"error: apt cannot download {package}; try 'apt-get update' first")
        (archive,) = Path(scratch).glob("*.deb")
        print(f"Unpacking {archive.name}", flush=True)
        subprocess.run(["dpkg-deb", "--extract", archive, "files"], cwd=scratch, check=True)
        Path(scratch, "files").rename(destination)


def with_absolute_includes(options: list[str], root: Path) -> list[str]:
    words = iter(options)
    return [f"-I{root / (word[2:] or next(words))}" if word.startswith("-I") else word for word in words]


def compiles(manifest: Path, root: Path) -> list[list[str]]:
    """The arguments of each, but for the output."""
    found = []
    for line in manifest.read_text().splitlines():
        source, options = line.split("\t")
        if not (root / source).is_file():
            raise SystemExit(f"error: {root / source} is missing; the corpus needs Debian 12's {root.name}")
        found.append([*with_absolute_includes(options.split(), root), str(root / source)])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="a folder outside the checkout")
    folder: Path = parser.parse_args().folder.resolve()
    if folder.is_relative_to(CHECKOUT):
        parser.error("the packages have their own licences, so FOLDER must be outside the checkout")
    if not shutil.which("apt-get"):
        raise SystemExit("error: this script gets Debian's packages, and needs apt-get")

    (folder / "out").mkdir(parents=True, exist_ok=True)
    jobs = []
    for manifest in sorted(HERE.glob("corpus/*.tsv")):
        root = folder / manifest.stem
        if not root.exists():
            unpack(manifest.stem, root)
        jobs += compiles(manifest, root)
    lines = (shlex.join([*job, "-o", f"{folder}/out/{i}.spv"]) + "\n" for i, job in enumerate(jobs))
    (folder / "batch").write_text("".join(lines))
    print(f"{folder / 'batch'} has {len(jobs)} compiles")


if __name__ == "__main__":
    main()
