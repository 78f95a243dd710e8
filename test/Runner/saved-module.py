# REQUIRES: numpy
# RUN: %fresh && %python %s
"""conv-runner describes, runs and times a saved module."""

from pathlib import Path

import numpy as np
from runner import LINE, compute, emit, run, simulate

SOURCE = f"{LINE} --target gfx90a --constant-weights"
emit("module", f"{SOURCE} --save layer.convc")
(expected,), _ = simulate(f"{SOURCE} --verify 0")
(result,), _ = simulate("layer.convc --profile")
for key in ("target", "config", "time_us", "gb_per_s", "kernels"):
    assert result[key] == expected[key], (key, result)
assert (result["verified"], result["tflops"]) == (None, None), result
assert result["inputs"] == ["2x9x11x16xf16", "32x3x3x16xf16"], result
assert result["outputs"] == ["2x9x11x32xf16"], result
assert len(result["profile"]) == result["launches"], result

random = np.random.default_rng(1)
operands = random.random((2, 9, 11, 16)), random.random((32, 3, 3, 16))
np.testing.assert_array_equal(
    compute("layer.convc", *operands), compute(SOURCE, *operands)
)
simulate("layer.convc --save result.npy")
assert np.load("result.npy").std() > 0

emit("module", f"{LINE} --target sm_90 --save nvidia.convc")
(result,), _ = run("nvidia.convc --compile-only")
assert (result["target"], result["time_us"]) == ("sm_90", None), result

Path("damaged.convc").write_bytes(Path("layer.convc").read_bytes()[:-1])
for words, status, message in (
    ("damaged.convc", 2, "cannot load 'damaged.convc'"),
    ("layer.convc --tune", 2, "--tune needs a function's source"),
    ("layer.convc --verify 1", 2, "--verify 1 needs a function's source"),
    ("layer.convc --target gfx942", 1, "compiled for gfx90a"),
):
    _, messages = simulate(words, status=status)
    assert message in messages, (words, messages)
