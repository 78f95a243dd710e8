"""Writes real inputs for a fuzzer: seeds.py PARSER DIRECTORY BUILD_DIRECTORY."""

import io
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

ROOT = Path(__file__).resolve().parents[3]
parser, directory, build = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
LAYER = "convfp16 -n 2 -c 64 -H 14 -W 14 -k 64 -p 1 -q 1 -I NHWC -f NHWC -O NHWC"
LINES = [
    f"{LAYER} -F 1",
    f"{LAYER} -F 2 -u 2 -v 2",
    f"{LAYER} -F 4",
    "conv --spatial_dim 3 -n 1 -c 6 -k 6 -g 3 -F 1",
    "convint8 -n 2 -c 32 -k 32 -y 1 -x 1",
    "poolfp16 --input 2x16x9x9,NHWC -F 1",
    "shufflefp16 --input 2x64x14x14,NHWC --out_layout NCHW",
]


def run_tool(tool: str, words: str, *more: str | Path, **variables: str) -> bytes:
    command = [build / "bin" / tool, *words.split(), *more]
    return subprocess.check_output(command, env=os.environ | variables)


def emit_stage(stage: str, line: str, target: str = "gfx942") -> bytes:
    words = f"{line} --target {target} --emit {stage} --save - --no-cache"
    return run_tool("conv-runner", words)


def generate_problems() -> Iterator[bytes]:
    for path in ROOT.glob("benchmarks/workloads/*.txt"):
        lines = path.read_bytes().splitlines(keepends=True)
        for start in range(0, len(lines), 3):
            yield b"".join(lines[start : start + 3])
    yield from (ROOT / "test/Runner/Inputs/miopen.log").read_bytes().splitlines()
    yield b"conv3d_fwd_xdl 1 1 5 2 8 8 3 3 3 9 9 9 1 1 1 1 1 1 0 0 0 0 0 0"
    yield b"ckProfiler grouped_conv_fwd 1 1 0 1 1 0 1 1 2 1 4 4 3 9 1 1 1 1"
    yield "MIOpenDriver CBAInfer -F 1 -M 1 -m 7 -A 6\r\n".encode("utf-16")
    yield b"pool2d_fwd 1 1 5 4 64 3 3 14 14 1 1 0 0 0 0"
    yield b"conv -F 1 --epilogue bias,relu --math tf32 \\\n --config 'stages=2'"


def generate_npy() -> Iterator[bytes]:
    types = ["<f2", ">f4", "<f4", "<f8", "i1", "<i4", ">u8"]
    for kind, order, version in product(types, "CF", (1, 2)):
        array = np.arange(12).reshape(2, 3, 2).astype(kind, order)
        np.lib.format.write_array(file := io.BytesIO(), array, (version, 0))
        yield file.getvalue()


def generate_modules() -> Iterator[bytes]:
    for line in (f"{LINES[0]} --constant-weights", LINES[2], LINES[5]):
        for target in ("gfx942", "sm_90"):
            yield emit_stage("module", line, target)


def generate_tuning() -> Iterator[bytes]:
    with TemporaryDirectory() as cache:
        words = f"{LINES[5]} --device sim --tune-candidates 1"
        run_tool("conv-runner", words, CONV_CACHE_DIR=cache)
        for path in Path(cache).glob("tuning/*"):
            yield path.read_bytes().partition(path.name.encode())[2]


def generate_configs() -> Iterator[bytes]:
    for line, target in product(LINES, ("gfx906", "gfx942", "gfx950", "sm_90")):
        listing = run_tool(
            "conv-runner", f"{line} --target {target} --list-configs --json"
        )
        rows = listing.splitlines()
        for row in rows[:: len(rows) // 12 + 1]:
            yield f"{line}\n{target}\n{json.loads(row)['config']}".encode()


def generate_code_objects() -> Iterator[bytes]:
    yield from map(Path.read_bytes, build.glob("unittests/Simulator/*.hsaco"))
    yield emit_stage("binary", LINES[0])


def generate_dialects() -> Iterator[bytes]:
    for path in ROOT.glob("test/Dialect/**/*.mlir"):
        for part in path.read_bytes().split(b"// -----"):
            lines = part.splitlines(keepends=True)
            yield b"".join(line for line in lines if b"// " not in line)
    for block in (ROOT / "docs/walkthrough.md").read_bytes().split(b"```mlir")[1:]:
        yield block.partition(b"```")[0]


generate_seeds = {
    "problems": generate_problems,
    "npy": generate_npy,
    "modules": generate_modules,
    "tuning": generate_tuning,
    "configs": generate_configs,
    "code-objects": generate_code_objects,
    "dialects": generate_dialects,
}[parser]
directory.mkdir(parents=True, exist_ok=True)
for index, seed in enumerate(generate_seeds()):
    (directory / f"seed-{index}").write_bytes(seed)
