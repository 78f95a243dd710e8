"""gfx11's dot2 arithmetic, as ROCm/rocm-systems issue 12056 gives it."""

import numpy as np


def get_exponent(values):
    return np.where(values == 0, -500, np.frexp(values)[1] - 1)


def add_pair(a0, b0, a1, b1, c):
    """a0 * b0 + a1 * b1 + c, for normal numbers and zeros, as float32."""
    a0, b0, a1, b1, c = (np.float64(x) for x in (a0, b0, a1, b1, c))
    exponent = np.maximum(
        get_exponent(a0) + get_exponent(b0), get_exponent(a1) + get_exponent(b1)
    )
    unit = 2.0 ** np.maximum(exponent - 24, get_exponent(c) - 26)
    total = 0
    for term in (a0 * b0, a1 * b1, c):
        units = np.trunc(abs(term) / unit)
        total = total + np.where(np.signbit(term) == np.signbit(c), units, -units - 1)
    return np.float32(np.copysign(unit, c) * total) + np.float32(0)


def multiply(a, b, c):
    """a @ b + c, by pairs of consecutive terms."""
    for k in range(0, a.shape[1], 2):
        c = add_pair(a[:, [k]], b[k], a[:, [k + 1]], b[k + 1], c)
    return c
