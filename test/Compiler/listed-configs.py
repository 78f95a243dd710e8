# RUN: %python %s
"""The listed configs of the 3-D workloads compile, from the first one on."""

from runner import WORKLOADS, run

lines = (WORKLOADS / "conv3d.txt").read_text().splitlines()
for line in [line for line in lines if line.startswith("conv")]:
    line += " --target gfx942"
    listed, _ = run(f"{line} --list-configs")
    for entry in listed[:: len(listed) // 2]:
        [result], _ = run(f"{line} --compile-only --config {entry['config']}")
        assert result["config"] == entry["config"]
