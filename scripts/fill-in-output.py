#!/usr/bin/env python3
"""Prints a Markdown page with the output of its commands brought up to date.

A block that follows `<!-- output: REGEX -->` becomes the output of the last `sh`
block, without the lines that match. The `sh` blocks share one shell, in an empty
directory that has links to mlir/, benchmarks/, test/ and the build on the PATH.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BLOCK = re.compile(r"(?:<!-- output: ?(.*?) ?-->\n)?```(\w*)\n((?s:.*?))```\n")
SEPARATOR = "----- next block -----\n"


def run_blocks(blocks: list[str]) -> list[str]:
    script = "".join(f"{block}printf %s '{SEPARATOR}'\n" for block in blocks)
    with tempfile.TemporaryDirectory() as directory:
        for name in ("mlir", "benchmarks", "test"):
            Path(directory, name).symlink_to(ROOT / name)
        if tool := shutil.which("conv-opt"):
            Path(directory, "build").symlink_to(Path(tool).parents[1])
        shell = ["bash", "-e", "-o", "pipefail", "-c", script]
        return subprocess.check_output(shell, cwd=directory, text=True).split(SEPARATOR)


def shorten(output: str, omitted: str) -> str:
    # The recorded source repeats the graph on one long line.
    output = re.sub(r'source = "[^"]*"', 'source = "..."', output)
    lines = output.strip("\n").splitlines()
    return "".join(
        line + "\n" for line in lines if not (omitted and re.search(omitted, line))
    )


def main() -> None:
    page = Path(sys.argv[1]).read_text()
    blocks = [body for _, language, body in BLOCK.findall(page) if language == "sh"]
    outputs = iter(run_blocks(blocks))
    output = ""

    def update(block: re.Match[str]) -> str:
        nonlocal output
        if block[2] == "sh":
            output = next(outputs)
        if block[1] is None:
            return block[0]
        head = block[0][: block.start(3) - block.start()]
        return f"{head}{shorten(output, block[1])}```\n"

    print(BLOCK.sub(update, page), end="")


if __name__ == "__main__":
    main()
