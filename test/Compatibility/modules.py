# REQUIRES: numpy
# RUN: %fresh && %host %python %s
"""Module files that an earlier release stored still load, and give the right values."""

from pathlib import Path

import convc
import numpy as np
from runner import compute

DIRECTORY = Path(__file__).parent / "Inputs/modules"
INPUT_SHAPES = {
    "epilogue": [(1, 8, 8, 32), (32, 3, 3, 32), (1, 1, 1, 32)],
    "prepared": [(1, 16, 4, 8), (16, 16, 3, 3)],
    "split": [(2, 8, 8, 32), (2, 8, 8, 32)],
    "pool": [(2, 9, 9, 8)],
}

random = np.random.default_rng(1)
for name, shapes in INPUT_SHAPES.items():
    # Sums of small integers are exact in any order.
    operands = [random.integers(-2, 3, shape).astype(np.float16) for shape in shapes]
    source = Path(f"{name}.mlir")
    source.write_bytes((DIRECTORY / source).read_bytes())
    expected = compute(str(source), *operands)
    assert expected.any(), name

    for target in ("gfx90a", "gfx942"):
        code = (DIRECTORY / f"{name}.{target}.convc").read_bytes()
        actual = convc.Module(target, code)(*operands)
        np.testing.assert_array_equal(actual, expected, f"{name} on {target}")

    # The runtime compares the targets only after it has read and validated the file.
    code = (DIRECTORY / f"{name}.sm_90.convc").read_bytes()
    try:
        convc.Module("gfx942", code)(*operands)
    except convc.Error as error:
        assert "sm_90" in str(error) and "gfx942" in str(error), error
    else:
        raise AssertionError(f"the simulator ran {name}.sm_90.convc")
