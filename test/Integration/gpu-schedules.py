# REQUIRES: cuda-gpu, numpy
# RUN: %fresh && %python %s
"""Every kind of kernel verifies, and the copy methods give the same bits."""

import numpy as np
from runner import compute, run
from schedules import HALF, SCHEDULES, SPECIALIZED, TILE, WARPS

[probe], _ = run(f"{HALF} --device cuda --no-timing")
is_hopper = probe["target"] == "sm_90"
for name, (target, problem, config, _) in SCHEDULES.items():
    if target in (probe["target"], "sm_80"):
        [result], _ = run(f"{problem} --device cuda --no-timing --config {config}")
        assert result["verified"], name

random = np.random.default_rng(1)
x = random.standard_normal((32, 32, 32, 128)).astype(np.float16)
w = random.standard_normal((128, 3, 3, 128)).astype(np.float16)
for tile in (WARPS, SPECIALIZED, TILE) if is_hopper else (WARPS,):
    results = {
        compute(f"{HALF} --config {tile},copy={method}", x, w, device="cuda").tobytes()
        for method in ("registers", "async", "bulk")
    }
    assert len(results) == 1, tile
