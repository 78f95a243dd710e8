"""Finds the programs and libraries, and puts the programs on the PATH."""

import os
import signal
import sys
from pathlib import Path

import convc
from convc.errors import Error


def find_file(name: str) -> Path:
    """`name` is a path such as bin/conv-runner, in the wheel or a build directory."""
    if chosen := os.environ.get("CONV_BUILD_DIR"):
        directories = [Path(chosen)]
    else:
        checkout = Path(__file__).resolve().parents[2]
        directories = [*map(Path, convc.__path__), checkout / "build"]
    for directory in directories:
        if (directory / name).is_file():
            return (directory / name).absolute()
    raise Error(f"cannot find {name} in {' or '.join(map(str, directories))}")


def main() -> None:
    """Becomes the program that this script is named after."""
    program = find_file(f"bin/{Path(sys.argv[0]).name}")
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execv(program, [str(program), *sys.argv[1:]])
