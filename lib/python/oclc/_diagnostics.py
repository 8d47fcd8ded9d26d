"""Errors and warnings, as the compiler's JSON report gives them."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Location:
    """Lines and columns count from 1, and are 0 where they are unknown. A column counts bytes."""

    file: str
    line: int
    column: int

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part) or "oclc"


@dataclass(frozen=True)
class Note:
    location: Location
    message: str


@dataclass(frozen=True)
class Diagnostic:
    severity: str  # "error", "warning" or "note"
    location: Location
    message: str
    rule: str
    source_line: str
    notes: tuple[Note, ...]
    targets: tuple[str, ...]  # Those whose compile gave it.

    def __str__(self) -> str:
        return f"{self.location}: {self.severity}: {self.message}"


def _location(entry: dict[str, Any]) -> Location:
    place = entry["location"]
    return Location(place["file"], place["line"], place["column"])


def diagnostics_of(report: dict[str, Any]) -> tuple[Diagnostic, ...]:
    return tuple(
        Diagnostic(
            entry["severity"],
            _location(entry),
            entry["message"],
            entry["rule"],
            entry["sourceLine"],
            tuple(Note(_location(note), note["message"]) for note in entry["notes"]),
            tuple(dict.fromkeys(report["checks"][check]["target"] for check in entry["checks"])),
        )
        for entry in report["diagnostics"]
    )
