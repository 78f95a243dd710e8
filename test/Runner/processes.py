# RUN: %fresh && env LD_LIBRARY_PATH=%build/test/Runner/fake-gpu %python %s
"""conv-runner in a pipeline, and with SIGCHLD ignored."""

import os
import signal
import subprocess
from pathlib import Path

from runner import LINE

COMMAND = ["conv-runner", *LINE.split()]
Path("fake-gpu").mkdir()

# A closed pipe ends it as it ends any filter, with no message.
for options in (["--emit=mlir"], []):
    read_end, write_end = os.pipe()
    os.close(read_end)
    command = [*COMMAND, "--device=sim", *options]
    process = subprocess.run(command, stdout=write_end, stderr=subprocess.PIPE)
    assert (process.returncode, process.stderr) == (-signal.SIGPIPE, b""), process

# It can wait for its workers, even if it inherits an ignored SIGCHLD.
process = subprocess.run(
    COMMAND,
    capture_output=True,
    env=os.environ | {"FAKE_GPU_BEHAVIORS": "crash"},
    preexec_fn=lambda: signal.signal(signal.SIGCHLD, signal.SIG_IGN),
)
assert b"crashed: Aborted" in process.stderr, process
