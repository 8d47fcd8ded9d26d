"""Follows a page of the manual in the current folder, word for word.

A block whose first line is a comment with a file's name is saved as that file. A `sh` block is run. In a
`console` block each `$` line is run, and what follows must be in its output, where `...` stands for anything.
It must give status 1 if it shows an error, and otherwise succeed.
"""

import re
import shlex
import subprocess
import sys
from pathlib import Path

script = ["set -e"]
expectations = []
for language, text in re.findall(r"^```(\w+)\n(.*?)^```", Path(sys.argv[1]).read_text(), re.S | re.M):
    if language == "sh":
        script.append(text)
    elif language == "console":
        for command, shown in re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", text, re.M):
            wanted = int("error:" in shown)
            script.append(f"status=0; {{ {command}; }} 2>&1 || status=$?; test $status = {wanted}")
            expectations += shown.splitlines()
    elif name := re.match(r"(?://|#) ([\w-]+\.\w+)\n", text):
        script.append(f"printf %s {shlex.quote(text)} > {name[1]}")
assert len(script) > 1, "the page has nothing to follow"

output = subprocess.run(
    ["bash", "-c", "\n".join(script)], stdout=subprocess.PIPE, text=True, check=True
).stdout
for line in expectations:
    found = re.search(".*".join(map(re.escape, line.split("..."))), output)
    assert found, f"the page shows {line!r}, but the rest of the output is:\n{output}"
    output = output[found.end() :]
