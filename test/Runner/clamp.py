# REQUIRES: numpy
# RUN: %fresh && %python %s
"""The `clamp` epilogue takes its bounds."""

import numpy as np
from runner import compute, simulate

x = np.arange(-8, 8).reshape(1, 1, 4, 4)
w = np.ones((1, 1, 1, 1))
SIZES = "-n 1 -c 1 -H 4 -W 4 -k 1 -y 1 -x 1"
for line, low, high in [
    ("conv -F 1 --epilogue clamp", 0, 6),
    ("conv -F 1 --epilogue clamp:-1.5:2.25", -1.5, 2.25),
    ("convint8 --epilogue clamp:-3:4", -3, 4),
    ("CBAInfer -F 5 -m 7 -A 2.5", 0, 2.5),
]:
    assert np.array_equal(compute(f"{line} {SIZES}", x, w), x.clip(low, high)), line

for step in ("clamp:1", "clamp::1", "clamp:2:1", "clamp:nan:1", "clamp:0:0.5"):
    (result,), _ = simulate(f"convint8 {SIZES} --epilogue {step}", status=2)
    assert f"'{step}'" in result["error"], result
