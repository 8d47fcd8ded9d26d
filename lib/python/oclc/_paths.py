"""Where the wheel keeps its installation of oclc."""

from pathlib import Path

PREFIX = Path(__file__).resolve().parent / "_prefix"
COMPILER = PREFIX / "bin/oclc"
LOADER = PREFIX / "lib/liboclc.so.1"
