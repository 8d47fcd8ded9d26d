"""link.py [--remove FILE] LINK-OPTIONS SOURCE... compiles each source with the embedded header value.h, which
is the environment's HEADER, links them and runs the result. The file is removed before the link."""

import os
import sys
from pathlib import Path

from opencl import Context

arguments = sys.argv[1:]
removed = Path(arguments[1]) if arguments[0] == "--remove" else None
options, *sources = arguments[2:] if removed else arguments
context = Context()
objects = [context.program(Path(source).read_text()) for source in sources]
for program in objects:
    if code := context.compile(program, "", {"value.h": os.environ["HEADER"]}):
        sys.exit(f"clCompileProgram gave {code}")
if removed:
    removed.unlink()
linked, code = context.link(objects, options)
if code:
    sys.exit(f"clLinkProgram gave {code}")
print("out:", *context.run(linked))
