"""Fails unless the first JSON document holds all of the second. It may have more members."""

import json
import sys
from pathlib import Path


def check(found: object, wanted: object, place: str) -> None:
    if isinstance(found, dict) and isinstance(wanted, dict):
        for name, value in wanted.items():
            check(found.get(name), value, f"{place}.{name}")
    elif isinstance(found, list) and isinstance(wanted, list):
        for index, (one, other) in enumerate(zip(found, wanted, strict=True)):
            check(one, other, f"{place}[{index}]")
    else:
        assert found == wanted, f"{place} is {found!r}, not {wanted!r}"


check(json.loads(Path(sys.argv[1]).read_text()), json.loads(Path(sys.argv[2]).read_text()), "")
