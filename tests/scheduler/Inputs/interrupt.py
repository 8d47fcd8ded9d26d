"""Stops `oclc FILE` with each signal while its worker is busy, and fails if the worker lives on."""

import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
    signal.signal(signal.SIGINT, signal.default_int_handler)
    oclc = subprocess.Popen(["oclc", sys.argv[1]])
    children = Path(f"/proc/{oclc.pid}/task/{oclc.pid}/children")
    while not children.read_text():
        assert oclc.poll() is None
        time.sleep(0.01)
    worker = os.pidfd_open(int(children.read_text().split()[0]))
    oclc.send_signal(stop)
    assert oclc.wait() == -stop
    assert select.select([worker], [], [], 60)[0], f"a worker outlived {stop.name}"
