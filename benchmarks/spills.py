#!/usr/bin/env python3
"""Lists the kernels that spill registers, and fails if there is one.

It needs no GPU, but NVIDIA targets need ptxas. Options that are not listed here go to
conv-runner, such as `--problems FILE`.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

TARGETS = "gfx900 gfx906 gfx908 gfx90a gfx942 gfx950"
TARGETS += " gfx1030 gfx1100 gfx1102 gfx1151 gfx1201"
TARGETS += " sm_80 sm_86 sm_87 sm_89 sm_90 sm_100 sm_103 sm_120 sm_121"


def count_spilled_bytes(target: str, module_path: Path) -> int:
    """The largest scratch size of any kernel in the module, for one thread."""
    module = module_path.read_bytes()
    if target.startswith("gfx"):
        # The code object's metadata is MessagePack: a small integer, or 1 or 2 bytes.
        pattern = rb"\.private_segment_fixed_size(?:([\0-\x7f])|\xcc(.)|\xcd(..))"
        sizes = re.findall(pattern, module, re.DOTALL)
        return max(int.from_bytes(b"".join(size), "big") for size in sizes)
    ptx_path, log = module_path.with_suffix(".ptx"), b""
    for ptx in re.findall(rb"^\.version [^\0]*^\}$", module, re.MULTILINE):
        ptx_path.write_bytes(ptx)
        suffix = "a" if f".target {target}a".encode() in ptx else ""
        command = ["ptxas", "-v", f"--gpu-name={target}{suffix}", "-o", os.devnull]
        run = subprocess.run([*command, str(ptx_path)], capture_output=True)
        if run.returncode:
            sys.exit(f"ptxas rejects {module_path.name}: {run.stderr.decode()}")
        log += run.stderr
    return max(map(int, re.findall(rb"(\d+) bytes (?:spill stores|stack frame)", log)))


def check_target(target: str, command: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as directory:
        options = ["--target", target, "--save-modules", directory]
        run = subprocess.run([*command, *options], capture_output=True, text=True)
        results: list[dict[str, Any]] = list(map(json.loads, run.stdout.splitlines()))
        if run.returncode:
            print(run.stderr, file=sys.stderr)
        results = [result for result in results if "module" in result]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            # Equal problems share a module.
            paths = {result["module"] for result in results}
            counts = pool.map(partial(count_spilled_bytes, target), map(Path, paths))
            size_by_path = dict(zip(paths, counts, strict=True))
    sizes = [size_by_path[result["module"]] for result in results]
    for result, size in zip(results, sizes, strict=True):
        if size:
            name = f"{result['name']} {result['direction']}"
            print(f"{target}: {name} spills {size} bytes with {result['config']}")
    print(f"{target}: {sum(map(bool, sizes))} of {len(sizes)} spill", flush=True)
    return not run.returncode and not any(sizes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--targets", nargs="+", default=TARGETS.split())
    parser.add_argument(
        "--build",
        type=Path,
        default=Path(__file__).resolve().parents[1] / "build",
        help="convc's build directory",
    )
    options, runner_options = parser.parse_known_args()
    command = [str(options.build / "bin/conv-runner"), "--json", "--compile-only"]
    command += ["--no-cache", *runner_options]
    passed = [check_target(target, command) for target in options.targets]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
