"""read_reports.py FOLDER: parses each report there with a real parser, and prints its findings as JSON.

Each line is `FORMAT [file, line, message]`, so that a test sees exactly what a CI service would.
"""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

Findings = Iterator[tuple[str, int, str]]


def from_compiler_text(text: str) -> Findings:
    for match in re.finditer(r"^(.*?):(\d+):(?:\d+:)? (?:error|warning): (.*)$", text, re.MULTILINE):
        yield match[1], int(match[2]), match[3]


def from_json(text: str) -> Findings:
    for item in json.loads(text)["diagnostics"]:
        yield item["location"]["file"], item["location"]["line"], item["message"]


def from_sarif(text: str) -> Findings:
    (run,) = json.loads(text)["runs"]
    for result in run["results"]:
        assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
        place = result["locations"][0]["physicalLocation"]
        assert re.fullmatch(r"[\w%./~-]+", place["artifactLocation"]["uri"], re.ASCII)
        yield (
            unquote(place["artifactLocation"]["uri"]),
            place["region"]["startLine"],
            result["message"]["text"],
        )


def from_junit(text: str) -> Findings:
    root = ElementTree.fromstring(text)
    assert int(root.attrib["failures"]) == len(root.findall(".//failure"))
    for case in root.iter("testcase"):
        for failure in case.iter("failure"):
            yield case.attrib["file"], int(case.attrib["line"]), failure.attrib["message"]


def from_markdown(text: str) -> Findings:
    command = ["cmark-gfm", "--to", "xml", "--extension", "table", "--extension", "autolink"]
    root = ElementTree.fromstring(subprocess.check_output(command, input=text.encode()))
    kinds = {node.tag.partition("}")[2] for node in root.iter()}
    assert not kinds & {"html_block", "html_inline", "link", "image", "list"}, kinds
    for row in root.iterfind(".//{*}table_row"):
        assert row[-1].findtext(".//{*}text") in ("pass", "warning", "fail")
    for block in root.iterfind(".//{*}code_block"):
        yield from from_compiler_text(block.text or "")


def from_github(text: str) -> Findings:
    for line in text.splitlines():
        match = re.fullmatch(r"::(?:error|warning) (.*?)::(.*)", line)
        assert match, line
        properties = dict(part.split("=", 1) for part in match[1].split(","))
        yield unquote(properties["file"]), int(properties["line"]), unquote(match[2])


def from_gitlab(text: str) -> Findings:
    issues = json.loads(text)
    assert len({issue["fingerprint"] for issue in issues}) == len(issues)
    for issue in issues:
        yield issue["location"]["path"], issue["location"]["lines"]["begin"], issue["description"]


READERS = {
    "text": from_compiler_text,
    "json": from_json,
    "sarif": from_sarif,
    "junit": from_junit,
    "markdown": from_markdown,
    "github": from_github,
    "gitlab": from_gitlab,
}

for name, reader in READERS.items():
    for finding in sorted(reader((Path(sys.argv[1]) / name).read_text(encoding="utf-8"))):
        print(name, json.dumps(finding))
