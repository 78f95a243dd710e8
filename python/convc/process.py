"""Runs conv-runner as a child process that cannot outlive this one."""

import fcntl
import os
import re
import signal
import subprocess
import tempfile
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from convc.errors import Error, InputError
from convc.locks import create_fork_safe_lock
from convc.tools import find_file

BAD_INPUT_STATUS = 2

# If SIGCHLD is ignored, or its handler reaps children, `subprocess` reports status 0
# for every child. So a shell appends the exit status to standard error.
STATUS_WRAPPER = ("/bin/sh", "-c", '"$@"; printf "\\nstatus %d" $? >&2', "sh")

# A fork during `Popen` would inherit the pipes' write ends, and withhold their EOF.
spawn_lock = create_fork_safe_lock()


def find_hip_library() -> str | None:
    """The path of the HIP library that this process has loaded, if any."""
    mappings = Path("/proc/self/maps").read_bytes()
    match = re.search(rb"(?m) (/(?:.*/)?libamdhip64[^/ \n]*)$", mappings)
    return os.fsdecode(match[1]) if match else None


def kill_group_on_close(read_end: int, process_group: int) -> None:
    """Has the kernel kill the group when the pipe's write end closes.

    Unlike PR_SET_PDEATHSIG, this needs no `preexec_fn`, which is unsafe with threads.
    """
    fcntl.fcntl(read_end, fcntl.F_SETOWN, -process_group)
    fcntl.fcntl(read_end, fcntl.F_SETSIG, signal.SIGKILL)
    fcntl.fcntl(read_end, fcntl.F_SETFL, os.O_ASYNC)


def run_command(
    command: Sequence[str], input: bytes, environment: dict[str, str]
) -> tuple[int | None, bytes, str]:
    """Returns the exit status (None if killed), standard output and standard error."""
    read_end, write_end = os.pipe()
    with (
        open(read_end, "rb"),
        open(write_end, "wb"),
        # A fork could keep a pipe open, so the input is a file, with no name.
        tempfile.TemporaryFile() as input_file,
    ):
        input_file.write(input)
        input_file.seek(0)
        with spawn_lock:
            process = subprocess.Popen(
                [*STATUS_WRAPPER, *command],
                stdin=input_file,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                pass_fds=[read_end],
                env=os.environ | environment,
                start_new_session=True,
            )
        with process:
            try:
                with suppress(ProcessLookupError):
                    kill_group_on_close(read_end, process.pid)
                output, errors = process.communicate()
            except BaseException:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)
                raise
    messages = errors.decode(errors="replace")
    if match := re.search(r"\nstatus (\d+)\Z", messages):
        return int(match[1]), output, messages[: match.start()]
    return None, output, messages


def run_conv_runner(
    source: str, *options: str, source_name: str = "source.mlir", uses_gpu: bool = False
) -> bytes:
    """Returns the standard output. Errors are raised, and warnings are issued."""
    # PyTorch's wheels keep HIP outside of the loader's search path.
    hip_library = find_hip_library() if uses_gpu else None
    status, output, messages = run_command(
        [str(find_file("bin/conv-runner")), "-", *options],
        source.encode(errors="surrogateescape"),
        {"CONV_HIP_LIBRARY": hip_library} if hip_library else {},
    )
    # conv-runner calls its standard input "-".
    messages = re.sub(
        r"(?m)^((?:error|warning|note): )?-:",
        lambda match: f"{match[1] or ''}{source_name}:",
        messages,
    )
    if status != 0:
        message = messages.removeprefix("error: ").strip()
        if status == BAD_INPUT_STATUS:
            raise InputError(message)
        cause = "was killed" if status is None else f"exited with status {status}"
        raise Error(message or f"conv-runner {cause}")
    for message in re.split(r"(?m)^(?=warning: |note: )", messages):
        if message.startswith("warning: "):
            text = message.removeprefix("warning: ").strip()
            warnings.warn(f"convc: {text}", RuntimeWarning, stacklevel=3)
    return output
