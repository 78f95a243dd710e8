# REQUIRES: numpy
# RUN: %fresh && %python %s
"""Subnormal f16 operands count in full, also where the matrix unit flushes them."""

import numpy as np
from runner import compute

random = np.random.default_rng(1)
LINE = "convfp16 -n 1 -c 32 -k 32 -H 1 -W 32 -y 1 -x 1 --config kernel=matrix"
TINY = 2.0**-24
# Each direction is a product of two 32x32 matrices.
PRODUCTS = {1: "cw,kc->kw", 2: "kw,kc->cw", 4: "cw,kw->kc"}


def check_product(target, direction, first_scale, second_scale):
    """With integers times powers of two, the result is exact."""
    first, second = random.integers(-3, 4, (2, 32, 32))
    first, second = first * first_scale, second * second_scale
    expected = np.einsum(PRODUCTS[direction], first, second).astype(np.float16)
    assert np.count_nonzero(expected) > expected.size / 2
    activation_shape, filter_shape = (1, 32, 1, 32), (32, 32, 1, 1)
    actual = compute(
        f"{LINE} -F {direction} --target {target}",
        first.reshape(activation_shape),
        second.reshape(activation_shape if direction == 4 else filter_shape),
    )
    case = (target, direction, first_scale, second_scale)
    np.testing.assert_array_equal(actual.reshape(32, 32), expected, str(case))


for direction in PRODUCTS:
    check_product("gfx90a", direction, TINY, 1)
    check_product("gfx90a", direction, 1, TINY)
# From 64 on, an operand cannot be scaled up, but the other one still is.
check_product("gfx90a", 1, TINY, 4096)
check_product("gfx90a", 4, 64, TINY)
check_product("gfx90a", 2, 32, 32)
check_product("gfx942", 1, TINY, 1)

# One large element makes every wave of its workgroup repeat the main loop.
x = random.integers(-3, 4, (1, 256, 1, 128)).astype(np.float64)
w = random.integers(-3, 4, (64, 256, 1, 1)) * TINY
x[0, 200, 0, 100] = 1024
config = "mma=mfma_32x32x8,m=128,n=64,k=32,waves=2x2"
line = "convfp16 -n 1 -c 256 -k 64 -H 1 -W 128 -y 1 -x 1 -F 1 --target gfx90a"
expected = np.einsum("nchw,kcyx->nkhw", x, w).astype(np.float16)
np.testing.assert_array_equal(compute(f"{line} --config {config}", x, w), expected)
