"""Test data and a reference convolution in NumPy."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

rng = np.random.default_rng(0)


def make_array(*shape, dtype=np.float16):
    return rng.integers(-3, 4, shape).astype(dtype)


def convolve(x, w):
    windows = sliding_window_view(x.astype(np.float64), w.shape[2:], (2, 3))
    return np.einsum("nchwyx,kcyx->nkhw", windows, w)
