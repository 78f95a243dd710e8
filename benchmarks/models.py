#!/usr/bin/env python3
"""Compares whole models through convc with PyTorch's fastest way to run them.

Each result is printed and appended to a JSON Lines file as soon as it is known.
With no GPU, convc runs in the simulator, and the times mean nothing.
"""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

import torch
from models_report import format_record, format_report
from suite import checks
from suite.backends import BACKENDS, DEFAULT_BACKENDS, WARM_START_BACKENDS
from suite.jobs import Settings
from suite.rows import OPTIONAL_ROWS, SUITE_ROWS, Row
from suite.scheduler import Scheduler

CHECKS = ["overhead", "photograph"]
ROWS = SUITE_ROWS + OPTIONAL_ROWS


def select_rows(parts: Sequence[str]) -> list[Row]:
    """A part is any row's name, or a substring of the names of suite rows."""
    return [
        row
        for row in ROWS
        if row.name in parts
        or (row in SUITE_ROWS and any(part in row.name for part in parts))
    ]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    part_names = ", ".join([row.name for row in ROWS] + CHECKS)
    add(
        "--parts",
        nargs="+",
        default=[row.name for row in SUITE_ROWS],
        help=f"from {part_names}; a substring such as 'training' selects all suite "
        f"rows that have it (default: the first {len(SUITE_ROWS)})",
    )
    add(
        "--contestants",
        dest="backends",
        nargs="+",
        choices=BACKENDS,
        metavar="BACKEND",
        help=f"from {', '.join(BACKENDS)} (default: {' '.join(DEFAULT_BACKENDS)})",
    )
    add(
        "--parallel",
        nargs="?",
        type=int,
        default=1,
        const=2 * len(os.sched_getaffinity(0)),
        metavar="N",
        help="compile N cases at once, on two threads each (default N: %(const)s)",
    )
    add(
        "--timeout",
        type=float,
        default=1800,
        metavar="SECONDS",
        help="for a case to compile (default: %(default)s)",
    )
    add(
        "--out",
        type=Path,
        default=Path("models.jsonl"),
        metavar="FILE",
        help="the file to append results to (default: %(default)s)",
    )
    add("--profile", action="store_true", help="also record the time by kernel name")
    add(
        "--warm-start",
        action="store_true",
        help="compile each case twice, to time the first call with warm caches "
        f"(default backends: {' '.join(WARM_START_BACKENDS)})",
    )
    add("--small", action="store_true", help="use small inputs")
    add("--f32", action="store_true", help="run every row in f32 without TF32")
    add("--photograph", help="an image file (default: Matplotlib's sample)")
    options = parser.parse_args()

    for part in options.parts:
        if part not in CHECKS and not select_rows([part]):
            parser.error(f"--parts: '{part}' matches none of {part_names}")
    if "overhead" in options.parts and not torch.cuda.is_available():
        parser.error("--parts overhead needs a GPU, and PyTorch finds none")
    if options.parallel < 1 or not 0 < options.timeout <= 1e6:
        parser.error("--parallel must be positive, and --timeout in (0, 1e6]")
    if options.backends is None:
        options.backends = (
            WARM_START_BACKENDS if options.warm_start else DEFAULT_BACKENDS
        )
    return options


def run_rows(options: argparse.Namespace, device: str) -> bool:
    """Returns whether every case ran and was verified."""
    cases = [
        (row, BACKENDS[name])
        for name in dict.fromkeys(options.backends)
        for row in select_rows(options.parts)
        if BACKENDS[name].supports_training or not row.is_training
    ]
    if not cases:
        sys.exit(f"error: {', '.join(options.backends)} cannot run training rows")
    if options.parallel > 1:
        os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "2")
        os.environ.setdefault("OMP_NUM_THREADS", "2")
    setup = [torch.cuda.get_device_name() if device == "cuda" else "CPU"]
    setup += [f"PyTorch {torch.__version__}"]
    setup += [f"--{flag}" for flag in ("small", "f32") if getattr(options, flag)]

    records = []
    options.out.parent.mkdir(parents=True, exist_ok=True)
    with (
        options.out.open("a", encoding="utf-8") as output,
        tempfile.TemporaryDirectory(prefix="convc-models-") as directory,
    ):
        settings = Settings(
            device,
            Path(directory),
            small=options.small,
            exact_f32=options.f32,
            profile=options.profile,
            warm_start=options.warm_start,
        )
        scheduler = Scheduler(settings, options.parallel, options.timeout)
        for record in scheduler.run_cases(cases):
            records.append(record | {"setup": ", ".join(setup)})
            print(json.dumps(records[-1]), file=output, flush=True)
            print(format_record(record), flush=True)
    print(f"\n{format_report(records)}", end="")
    return not any("error" in record for record in records)


def main() -> int:
    options = parse_arguments()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    succeeded = True
    try:
        if select_rows(options.parts):
            succeeded &= run_rows(options, device)
        if "overhead" in options.parts:
            checks.measure_overhead()
        if "photograph" in options.parts:
            succeeded &= checks.classify_photograph(options.photograph, device)
    except OSError as error:
        sys.exit(f"error: {error}")
    return 0 if succeeded else 1


if __name__ == "__main__":
    sys.exit(main())
