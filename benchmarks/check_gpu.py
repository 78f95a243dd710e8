#!/usr/bin/env python3
"""Verifies and times a spread of problems on this host's GPU, and writes a report.

Options that are not listed here, such as --gpu and --timeout, go to conv-runner.
"""

import argparse
import json
import math
import platform
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from compare import Result, get_layer_key
from report import format_table, read_tsv

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
PYTORCH_TIMEOUT_SECONDS = 120

Command = Sequence[str | Path]


def collect_results(command: Command, problems: bytes = b"") -> list[Result]:
    process = subprocess.run(command, input=problems, stdout=subprocess.PIPE)
    results = list(map(json.loads, process.stdout.splitlines()))
    if process.returncode and not any("error" in result for result in results):
        results.append({"error": f"conv-runner's exit status is {process.returncode}"})
    return results


def run_generator(name: str, *arguments: str | Path) -> bytes:
    command = [sys.executable, BENCHMARK_DIRECTORY / name, *arguments]
    return subprocess.check_output(command)


def check_random_problems(runner: Command, count: int, directory: Path) -> list[Result]:
    options = "--kinds all --directions all --types all --ranks all --epilogues 0.5"
    problems = run_generator("random_problems.py", str(count), *options.split())
    graphs = run_generator("random_graphs.py", str(count), directory).decode()
    return [
        *collect_results([*runner, "--no-timing", "--problems", "-"], problems),
        *collect_results([*runner, "--no-timing", *graphs.splitlines()]),
    ]


def time_pytorch(
    options: argparse.Namespace, runner_options: Command, directory: Path
) -> tuple[str, dict[tuple[str, str], float]]:
    """Returns a description of the setup, or of why there are no times."""
    command = [sys.executable, str(BENCHMARK_DIRECTORY / "compare.py")]
    command += [options.workload, "--no-tune", "--no-torch-compile"]
    command += ["--build", options.build, "--out", str(directory)]
    try:
        messages = subprocess.run(
            [*command, *runner_options],
            capture_output=True,
            timeout=PYTORCH_TIMEOUT_SECONDS,
        ).stderr.decode(errors="replace")
    except subprocess.TimeoutExpired as error:
        messages = str(error)
    if not (directory / "results.tsv").exists():
        return "not timed: " + messages.strip().rpartition("\n")[2], {}
    title, rows = read_tsv(directory / "results.tsv")
    return title, {(row.suite, row.name): row.peer_us for row in rows}


def get_times(results: list[Result]) -> dict[tuple[str, str], float]:
    return {get_layer_key(x): x["time_us"] for x in results if x.get("time_us")}


def format_times(
    measured: dict[tuple[str, str], float], **others: dict[tuple[str, str], float]
) -> str:
    rows = []
    for key, time in measured.items():
        rows.append([key[1], f"{time:.1f}"])
        for times in others.values():
            other = times.get(key, math.nan)
            rows[-1].append(
                "-" if math.isnan(other) else f"{other:.1f} ({other / time:.2f}x)"
            )
    return format_table(["Layer", "Measured", *others], rows)


def format_failures(failures: list[Result]) -> str:
    rows = [
        [
            Path(result.get("name", "")).name,
            result.get("direction", ""),
            result.get("config", ""),
            " ".join(result["error"].split()),
        ]
        for result in failures
    ]
    return format_table(["Problem", "Direction", "Config", "Error"], rows)


def check_gpu(
    options: argparse.Namespace, runner_options: Command, directory: Path
) -> int:
    program = options.build / "bin/conv-runner"
    runner = [program, "--json", *runner_options]
    probe = "pool --input 1x1x3x3 -F 1 --compile-only"
    (gpu,) = collect_results([*runner, *probe.split()])
    if gpu.get("device") not in ("hip", "cuda"):
        print(f"error: {gpu.get('error', 'there is no GPU')}", file=sys.stderr)
        return 1

    layers = collect_results([*runner, "--problems", options.workload])
    results = layers + check_random_problems(runner, options.count, directory)
    pytorch_setup, pytorch_times = time_pytorch(options, runner_options, directory)
    modelled = []
    if gpu["device"] == "hip":
        simulator = [program, "--json", "--device=sim", "--target", gpu["target"]]
        modelled = collect_results(
            [*simulator, "--verify=0", "--problems", options.workload]
        )

    failures = [result for result in results if "error" in result]
    verified_count = sum(result.get("verified") is True for result in results)
    summary = f"{verified_count} verified, {len(failures)} failed"
    version = subprocess.check_output([program, "--version"], text=True).strip()
    times = format_times(
        get_times(layers), Modelled=get_times(modelled), PyTorch=pytorch_times
    )
    options.out.write_text(
        f"# {gpu['device_name']} ({gpu['target']}): {summary}\n\n"
        f"- {version} on {platform.platform()}\n- PyTorch: {pytorch_setup}\n\n"
        + (f"## Failures\n\n{format_failures(failures)}\n" if failures else "")
        + f"## Microseconds\n\n{times}",
        encoding="utf-8",
    )
    print(f"{summary}; the report is {options.out}")
    return 1 if failures else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--out", type=Path, default="gpu-report.md", help="the report (%(default)s)")
    add(
        "--workload",
        type=Path,
        default=BENCHMARK_DIRECTORY / "workloads/spread.txt",
        help="the layers to time",
    )
    add("--count", type=int, default=40, help="random problems, and graphs (40)")
    add(
        "--build",
        type=Path,
        default=BENCHMARK_DIRECTORY.parent / "build",
        help="convc's build directory",
    )
    options, runner_options = parser.parse_known_args()
    if options.count < 1:
        parser.error(f"--count must be at least 1, not {options.count}")
    try:
        with tempfile.TemporaryDirectory(prefix="convc-check-") as directory:
            return check_gpu(options, runner_options, Path(directory))
    except OSError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
