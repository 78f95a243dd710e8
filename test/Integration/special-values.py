# REQUIRES: numpy
# RUN: %fresh && %python %s
"""NaNs reach just the results that they should, and sums are wider than f16."""

import numpy as np
from runner import AMD_TARGETS, compute

random = np.random.default_rng(1)
LAST = "-I NHWC -f NHWC -O NHWC"


def check_isolation(target, groups, more=""):
    """A NaN in the last pixel and channel of one image's first group."""
    x = random.integers(1, 4, (3, 6, 5, 24)).astype(np.float16)
    w = random.integers(1, 4, (24, 3, 3, 24 // groups)).astype(np.float16)
    x[1, -1, -1, 24 // groups - 1] = np.nan
    line = f"convfp16 -n 3 -c 24 -k 24 -H 6 -W 5 -p 1 -q 1 -g {groups} -F 1 {LAST}"
    y = compute(f"{line} --target {target} {more}", x, w)
    expected = np.zeros(y.shape, bool)
    expected[1, -2:, -2:, : 24 // groups] = True
    np.testing.assert_array_equal(np.isnan(y), expected, f"{target} {groups} {more}")


def check_merged_phases(target, layouts, more):
    """An infinity, which a phase's missing taps would turn into NaNs."""
    dy = random.integers(1, 4, (2, 6, 6, 6)).astype(np.float16)
    w = random.integers(1, 4, (6, 3, 3, 3)).astype(np.float16)
    dy[1, 2, 2, 2] = np.inf
    line = f"convfp16 -n 2 -c 3 -k 6 -H 11 -W 12 -p 1 -q 1 -u 2 -v 2 -F 2 {layouts}"
    line += f" --target {target} {more} --config"
    merged = compute(f"{line} merge=2", dy, w)
    np.testing.assert_array_equal(merged, compute(f"{line} merge=0", dy, w), line)
    assert not np.isnan(merged).any(), line
    assert np.count_nonzero(merged == merged.max()) == 3 * 3 * 3, line


check_merged_phases("gfx942", LAST, "")
check_merged_phases("gfx90a", "", "")
check_merged_phases("gfx906", LAST, "--epilogue relu")

for target in AMD_TARGETS:
    check_isolation(target, 1, "--config kernel=matrix,patch=0")
    check_isolation(target, 1, "--config patch=2")
    check_isolation(target, 4, "--config kernel=matrix")
    check_isolation(target, 8)
    check_isolation(target, 24)

    # In f16 the sum would overflow, and so would the count.
    x = np.full((1, 1, 257, 256), 3, np.float16)
    line = f"poolfp16 --input 1x1x257x256 -y 257 -x 256 -F 1 --target {target}"
    for mode in ("avg", "avg_in"):
        assert compute(f"{line} -m {mode}", x) == 3

    # Windows of NaNs alone, of one NaN, and of -inf alone.
    x = np.array([[np.nan, np.nan, 1, 2, -np.inf, -np.inf]] * 2, np.float16)
    x[1, 2] = np.nan
    line = f"poolfp16 --input 1x1x2x6 -y 2 -x 2 -u 2 -v 2 -F 1 --target {target}"
    y = compute(f"{line} -m max", x[None, None])
    np.testing.assert_array_equal(y.ravel(), [np.nan, np.nan, -np.inf])
