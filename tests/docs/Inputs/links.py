"""Fails where a link in one of the named pages leads to a file or a heading that does not exist."""

import re
import sys
from pathlib import Path


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.S | re.M)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_broken(page: Path, link: str) -> bool:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return not target.exists() or (anchor != "" and anchor not in anchors(target))


broken = [
    f"{page}: the link to {link} is broken"
    for page in map(Path, sys.argv[1:])
    for link in re.findall(r"\]\(([^):]+)\)", prose(page))
    if is_broken(page, link)
]
sys.exit("\n".join(broken) or 0)
