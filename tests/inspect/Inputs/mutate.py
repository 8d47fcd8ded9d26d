"""mutate.py FILE COUNT: `oclc inspect` must read or refuse each of so many damaged copies of the file."""

import random
import subprocess
import sys
from pathlib import Path

original = Path(sys.argv[1]).read_bytes()
generator = random.Random(1)
statuses = set()
for _ in range(int(sys.argv[2])):
    damaged = bytearray(original)
    for _ in range(generator.choice([1, 4, 32])):
        damaged[generator.randrange(len(damaged))] = generator.choice(
            [0, 0x7F, 0xFF, generator.randrange(256)]
        )
    statuses.add(subprocess.run(["oclc", "inspect", "-"], input=damaged, capture_output=True).returncode)
print("statuses:", sorted(statuses))
