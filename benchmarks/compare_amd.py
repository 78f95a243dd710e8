#!/usr/bin/env python3
"""Compares convc with a Triton kernel in the simulator's timing model.

No GPU is needed, and every time is modelled. Options that are not listed here,
such as --only and --tune-candidates, go to conv-runner, and come after the files.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from report import Row, read_tsv, write_documents, write_tsv
from triton_conv import Config, Problem, Shape, compile_kernel, make_configs, run_convc

ROOT = Path(__file__).resolve().parent.parent
TITLE = "Modelled times, not measurements. The peer is benchmarks/triton_conv.py."


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("workloads", nargs="+", type=Path, help="files of MIOpenDriver lines")
    add("--targets", default="gfx90a,gfx942", help="a comma-separated list of targets")
    add(
        "--out",
        type=Path,
        default=ROOT / "build/benchmark-amd",
        help="the output directory",
    )
    add("--build", type=Path, default=ROOT / "build", help="convc's build directory")
    add("--no-tune", action="store_true", help="time only the default configs")
    add(
        "--baseline",
        type=Path,
        metavar="TSV",
        help="take Triton's times from an earlier results.tsv",
    )
    return parser.parse_known_args()


def simulate_triton(
    build: Path, target: str, problem: Problem, config: Config
) -> tuple[float, str]:
    """Returns microseconds, or infinity if `target` cannot launch the kernel."""
    binary = compile_kernel(problem, config, target)
    with tempfile.NamedTemporaryFile(suffix=".hsaco") as file:
        Path(file.name).write_bytes(binary.code)
        command = [str(build / "bin/conv-sim"), file.name, binary.name]
        command += [
            f"--target={target}",
            "--timing-only",
            f"--grid={binary.workgroups}",
        ]
        command += [f"--block={binary.threads}", f"--lds={binary.shared_bytes}"]
        command += [f"zeros:{2 * n}" for n in Shape.read(problem).count_elements()]
        command += ["i64:0", "i64:0"]
        run = subprocess.run(command, capture_output=True, text=True)
    time = re.search(r"([\d.]+) us modelled", run.stdout)
    if not time:
        print(f"warning: Triton's {config}: {run.stderr.strip()}", file=sys.stderr)
    return float(time[1] if time else "inf"), f"Triton {config}"


def compare_workloads(arguments: argparse.Namespace, runner_options: list[str]) -> None:
    baseline_rows = read_tsv(arguments.baseline)[1] if arguments.baseline else []
    peer_times = {
        (row.suite, row.name): (row.peer_us, row.peer) for row in baseline_rows
    }
    arguments.out.mkdir(parents=True, exist_ok=True)
    table = arguments.out / "results.tsv"
    rows: dict[tuple[str, str], Row] = {}
    options = ["--device", "sim", "--verify", "0", "--with-default", *runner_options]
    options += [] if arguments.no_tune else ["--tune"]
    with ProcessPoolExecutor() as pool:
        for target in arguments.targets.split(","):
            for result in run_convc(
                arguments.build, arguments.workloads, "--target", target, *options
            ):
                key = (f"{Path(result['file']).name} on {target}", result["name"])
                if key not in peer_times:
                    problem = result["problem"]
                    simulate_config = partial(
                        simulate_triton, arguments.build, target, problem
                    )
                    peer_times[key] = min(
                        pool.map(simulate_config, make_configs(Shape.read(problem)))
                    )
                row = rows.setdefault(key, Row(*key))
                row.peer_us, row.peer = peer_times[key]
                config = "default" if result["config_origin"] == "default" else "tuned"
                setattr(row, f"{config}_us", result["time_us"])
                setattr(row, f"{config}_config", result["config"])
                # An interrupted run keeps its completed rows.
                write_tsv(table, TITLE, rows.values())
    write_documents(table, TITLE, list(rows.values()))


def main() -> int:
    try:
        compare_workloads(*parse_arguments())
    except (OSError, RuntimeError, subprocess.CalledProcessError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
