# REQUIRES: numpy
# RUN: %fresh && %python %s
"""On random floats, the bits depend only on the order of the reduction.

AMD targets have one copy method; gpu-schedules.py compares NVIDIA's three.
"""

import numpy as np
from runner import compute, emit

random = np.random.default_rng(1)
x, dy = random.standard_normal((2, 4, 12, 12, 32)).astype(np.float16)
w = random.standard_normal((32, 3, 3, 32)).astype(np.float16)
LINE = "convfp16 -n 4 -c 32 -k 32 -H 12 -W 12 -p 1 -q 1 -I NHWC -f NHWC -O NHWC"

for target, mma in (
    ("gfx900", "fma"),
    ("gfx906", "dot"),
    ("gfx942", "mfma_16x16x16"),
    ("gfx950", "mfma_16x16x32"),
    ("gfx1201", "wmma"),
):
    line = f"{LINE} --target {target}"
    gradient = f"{line} -F 4 --config split=3"
    assert compute(gradient, x, dy).tobytes() == compute(gradient, x, dy).tobytes()

    forward = f"{line} -F 1 --config mma={mma},m=1x4x8,n=32,k=1x1x32,waves=2x2"
    variants = [forward + keys for keys in ("", ",stages=1", ",swap=1", ",m=2x4x8")]
    assert len({emit("asm", variant) for variant in variants}) == len(variants), target
    results = {compute(variant, x, w).tobytes() for variant in variants}
    assert len(results) == 1, target
    # This shows that the operands can reveal another order.
    assert compute(f"{forward},split=3", x, w).tobytes() not in results, target
