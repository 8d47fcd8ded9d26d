"""Stops `oclc ARGUMENT...` with each signal while it waits for its tool `ptxas`, which must hang.

Fails if the worker lives on, or if anything is left in TMPDIR.
"""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

temporary = Path(os.environ["TMPDIR"])
for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    oclc = subprocess.Popen(["oclc", *sys.argv[1:]])
    children = Path(f"/proc/{oclc.pid}/task/{oclc.pid}/children")
    while not any(temporary.rglob("*.ptx")):
        assert oclc.poll() is None
        time.sleep(0.01)
    worker = os.pidfd_open(int(children.read_text().split()[0]))
    oclc.send_signal(stop)
    assert oclc.wait() == -stop
    assert select.select([worker], [], [], 60)[0], f"a worker outlived {stop.name}"
    assert not any(temporary.iterdir()), f"{stop.name} left a temporary folder"
