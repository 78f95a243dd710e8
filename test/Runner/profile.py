# RUN: %fresh && %python %s %build/test/Runner/fake-gpu
"""--profile and --emit launches name the ops that each launch computes."""

import json
import subprocess
import sys
from pathlib import Path

from runner import emit, run, simulate

Path("layers.mlir").write_text(r"""
!x = tensor<2x8x8x16xf16>
!w = tensor<16x3x3x16xf16>
func.func @layers(%x: !x, %w: !w) -> !x {
  %0 = conv.conv2d %x, %w layout(NHWC) padding(1, 1) : !x, !w -> !x loc("first")
  %1 = math.tanh %0 : !x loc("a \"tanh\"\0A")
  %2 = conv.conv2d %1, %w layout(NHWC) padding(1, 1) : !x, !w -> !x loc("second")
  %3 = math.tanh %2 : !x loc("tanh")
  %4 = conv.pool2d max %3 layout(NHWC) window(3, 3) padding(1, 1) : !x -> !x
  return %4 : !x
}
""")
SOURCES = [["first", 'a "tanh"\n'], ["second", "tanh"], ["9:8"]]

first, second, pool = launches = json.loads(emit("launches", "layers.mlir"))
assert [launch["sources"] for launch in launches] == SOURCES, launches
# Launches that share a kernel keep their own names.
assert first["kernel"] == second["kernel"] != pool["kernel"]
assert (first["ops"], pool["ops"]) == (["conv2d", "tanh"], ["pool2d"])
assert first["flops"] == 2 * 128 * 16 * 16 * 9
assert first["bytes"] == 2 * (2 * 128 * 16 + 16 * 16 * 9)

(result,), _ = simulate("layers.mlir --profile")
times = [launch.pop("time_us") for launch in result["profile"]]
assert result["profile"] == launches
assert abs(sum(times) / result["time_us"] - 1) < 0.01, (times, result)

command = ["conv-runner", "layers.mlir", "--device=sim", "--profile"]
table = subprocess.check_output(command, text=True).splitlines()[-3:]
assert [float(row.split()[1]) for row in table] == [
    round(time, 2) for time in sorted(times, reverse=True)
], table

Path("fake-gpu").mkdir()
environment = {"LD_LIBRARY_PATH": sys.argv[1], "FAKE_GPU_BEHAVIORS": "30"}
(result,), _ = run("layers.mlir --profile", env=environment)
assert (result["time_kind"], result["time_us"]) == ("measured", 90), result
assert [launch["time_us"] for launch in result["profile"]] == [30] * 3, result

_, messages = run("layers.mlir --profile --no-timing", status=2)
assert "--profile has no effect when nothing is timed" in messages
