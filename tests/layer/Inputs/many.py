"""many.py FIRST COUNT builds and runs that many programs, in a thread each. With a third argument it then
kills itself."""

import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

from opencl import Context, build

context = Context()


def result_for(value: int) -> int:
    program = context.program("kernel void test(global int* out) { *out = VALUE; }")
    assert build(program, f"-DVALUE={value}") == 0
    return int(context.run(program)[0])


first, count = int(sys.argv[1]), int(sys.argv[2])
with ThreadPoolExecutor(count) as threads:
    print("out:", *threads.map(result_for, range(first, first + count)), flush=True)
if len(sys.argv) > 3:
    os.kill(os.getpid(), signal.SIGKILL)
