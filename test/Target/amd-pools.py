# REQUIRES: numpy
# RUN: %fresh && %python %s
"""Pools whose windows overlap stay near the time that memory takes, and keep NaNs."""

import numpy as np
from runner import compute, simulate

LAUNCH_MICROSECONDS, MAX_OVER_FLOOR = 2, 1.4
STEM = "--input 128x3x230x230,NHWC -y 7 -x 7 -u 2 -v 2", 128 * 3 * (230**2 + 112**2)
DENSE = "--input 128x256x14x14,NHWC -y 3 -x 3 -p 1 -q 1", 2 * 128 * 256 * 14**2

for target, bytes_per_microsecond in (("gfx90a", 1600e3), ("gfx942", 5300e3)):
    for window, elements in (STEM, DENSE):
        floor = 2 * elements / bytes_per_microsecond + LAUNCH_MICROSECONDS
        for mode in ("max", "avg"):
            line = f"poolfp16 {window} -m {mode} -F 1 --target {target}"
            [result], _ = simulate(f"{line} --verify 0")
            assert result["time_us"] < MAX_OVER_FLOOR * floor, (floor, result)

# Each channel has its NaN at another pixel, so every tap of every window meets one.
x = np.random.default_rng(1).normal(size=(49, 49)).astype(np.float16)
np.fill_diagonal(x, np.nan)
x = x.reshape(1, 7, 7, 49)
for taps, box in ((3, "5x5x3x3x1"), (4, "2x4x4x4x1"), (4, "1x1x1x4x1")):
    line = f"poolfp16 --input 1x49x7x7,NHWC -y {taps} -x {taps} -m max -F 1"
    windows = np.lib.stride_tricks.sliding_window_view(x, (taps, taps), (1, 2))
    y = compute(f"{line} --target gfx942 --config box={box}", x)
    np.testing.assert_array_equal(y, windows.max((4, 5)))
