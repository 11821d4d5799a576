"""A batch that is too large for the memory that is left."""

import subprocess
import sys

import pytest

PROGRAM = """
import resource
import numpy
import domino_engine as de

de.rl.Batch("block", 1).reset()
with open("/proc/self/statm") as sizes:
    limit = int(sizes.read().split()[0]) * resource.getpagesize() + 100_000_000
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
try:
    de.rl.Batch("mexican-train", 262144)
except MemoryError as error:
    print(error)
print(len(de.rl.Batch("mexican-train", 64).reset().to_move))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has this limit and this file")
def test_a_batch_too_large_raises_memory_error():
    command = [sys.executable, "-c", PROGRAM]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=True)
    assert done.stdout == "there is not enough memory for a batch of 262144 games: use fewer\n64\n"
