"""same_sources.py BUILD: fails where a target's sources depend on the configuration, which Xcode refuses."""

import json
import sys
from pathlib import Path

sources: dict[str, list[list[str]]] = {}
for file in Path(sys.argv[1], ".cmake/api/v1/reply").glob("target-*.json"):
    target = json.loads(file.read_text())
    paths = sorted(source["path"] for source in target.get("sources", []))
    # For Ninja, CMake gives every custom target such a file for each configuration.
    own = f"CMakeFiles/{target['name']}-"
    sources.setdefault(target["name"], []).append([path for path in paths if own not in path])

assert len(sources["kernels"]) > 1, "there is only one configuration"
for name, lists in sources.items():
    assert all(paths == lists[0] for paths in lists), f"{name} has {lists}"
