# REQUIRES: ptxas
# RUN: %fresh && %python %s
"""ptxas assembles every kind of kernel with no spill and no advice.

Its C75xx messages say that it serialised the asynchronous products.
"""

import re
import subprocess
from pathlib import Path

from runner import LINE, emit
from schedules import SCHEDULES

failures = []
for name, (target, problem, config, pattern) in SCHEDULES.items():
    ptx = emit("binary", f"{problem} --target {target} --config {config}")
    Path("kernel.ptx").write_text(ptx)
    [architecture] = re.findall(r"^\.target (\w+)", ptx, re.M)
    done = subprocess.run(
        [
            "ptxas",
            "-v",
            f"--gpu-name={architecture}",
            "kernel.ptx",
            "-o",
            "kernel.cubin",
        ],
        capture_output=True,
        text=True,
    )
    spills = re.findall(r"(\d+) bytes (?:spill|stack)", done.stderr)
    if set(spills) != {"0"} or done.returncode or re.search("C75|warning", done.stderr):
        failures.append(f"{name}: {done.stderr}")
    if not re.search(pattern, ptx):
        failures.append(f"{name}: the PTX lacks {pattern}")
assert not failures, "\n".join(failures)

# Every other architecture, listed or not, can assemble its default kernel.
for target in [
    "sm_86",
    "sm_87",
    "sm_88",
    "sm_89",
    "sm_100",
    "sm_103",
    "sm_110",
    "sm_120",
    "sm_121",
]:
    ptx = emit("binary", f"{LINE} --target {target}")
    assert "mbarrier" not in ptx, target
    Path("kernel.ptx").write_text(ptx)
    name = target + "a" * (f".target {target}a" in ptx)
    command = ["ptxas", f"--gpu-name={name}", "kernel.ptx", "-o", "kernel.cubin"]
    subprocess.run(command, check=True)
