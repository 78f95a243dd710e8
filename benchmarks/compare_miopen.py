#!/usr/bin/env python3
"""Prints MIOpen's measured times beside convc's modelled ones, as Markdown.

A ratio of the two would not be a speed-up, so none is given. Options that are not
listed here, such as --tune and --clock-mhz, go to conv-runner.
"""

import argparse
import csv
import json
import re
import subprocess
from pathlib import Path

from report import format_table

ROOT = Path(__file__).resolve().parent.parent
WORKLOADS = ROOT / "benchmarks/workloads"


def simulate_layers(
    build: Path, target: str, layout: str, batch: str, options: list[str]
) -> dict[str, float]:
    """Returns the modelled microseconds of ResNet-50's layers, by name."""
    lines = (WORKLOADS / f"resnet50-{layout.lower()}.txt").read_text(encoding="utf-8")
    command = [str(build / "bin/conv-runner"), "--problems", "-", "--json"]
    command += ["--target", target, "--device", "sim", "--verify", "0", *options]
    lines = re.sub(r" -n \d+ ", f" -n {batch} ", lines)
    output = subprocess.check_output(command, input=lines, text=True)
    return {r["name"]: r["time_us"] for r in map(json.loads, output.splitlines())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--build", type=Path, default=ROOT / "build", help="convc's build directory")
    arguments, runner_options = parser.parse_known_args()
    measured: dict[tuple[str, str, str], dict[str, str]] = {}
    with (WORKLOADS / "miopen-times.tsv").open(encoding="utf-8") as file:
        next(file)
        for row in csv.DictReader(file, delimiter="\t"):
            column = (row["arch"], row["layout"], row["batch"])
            measured.setdefault(column, {})[row["name"]] = row["us"]

    lines: dict[str, list[str]] = {}
    for column, times in measured.items():
        for name, convc_us in simulate_layers(
            arguments.build, *column, runner_options
        ).items():
            cell = (
                f"{float(times[name]):.0f} / *{convc_us:.0f}*" if name in times else ""
            )
            lines.setdefault(name, [name]).append(cell)
    print("Microseconds: MIOpen measured / *convc modelled*\n")
    header = [f"{target} {layout}, batch {batch}" for target, layout, batch in measured]
    print(format_table(["Layer", *header], lines.values()), end="")


if __name__ == "__main__":
    main()
