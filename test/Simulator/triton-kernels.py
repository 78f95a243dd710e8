# REQUIRES: triton, numpy
# RUN: env PYTHONPATH=%S/Inputs TRITON_CACHE_DIR=%t %python %s
"""Triton's kernels give NumPy's results, with no diagnostic."""

import itertools

import numpy as np
from simulate import MATRIX_TARGETS, get_major_version, to_bfloat
from triton_kernels import conv3d, gemm, run

random = np.random.default_rng(0)
ENCODINGS = {"fp16": np.float16, "bf16": to_bfloat, "fp32": np.float32, "i8": np.int8}


def is_equal(target, result, expected):
    """gfx11's float products are inexact, by far less than one term."""
    tolerance = 1e-3 if get_major_version(target) == 11 else 0
    return np.allclose(result, expected, rtol=0, atol=tolerance)


def check_gemm(target, kind, shape, tile, **options):
    m, n, k = shape
    a, b = random.integers(-8, 9, (m, k)), random.integers(-8, 9, (k, n))
    c = np.full((m, n), -1, np.int32 if kind == "i8" else np.float32)
    types = [f"*{kind}", f"*{kind}", "*i32" if kind == "i8" else "*fp32"]
    buffers = [ENCODINGS[kind](a), ENCODINGS[kind](b), c]
    result = run(target, gemm, types, buffers, shape, tile, (m, n), **options)
    assert is_equal(target, c, a @ b), (target, kind, shape)
    # WMMA has no f32 inputs.
    has_matrix_unit = kind != "fp32" or target in MATRIX_TARGETS
    assert (result.number("# matrix") > 0) == has_matrix_unit


def check_convolution(target, shape, tile, **options):
    images, side, channels, filters, stride = shape
    x = random.integers(-2, 3, (images, side, side, side, channels))
    w = random.integers(-1, 2, (filters, 3, 3, 3, channels))
    padded = np.pad(x, [(0, 0), (1, 1), (1, 1), (1, 1), (0, 0)])
    expected = sum(
        padded[:, d : d + side : stride, h : h + side : stride, v : v + side : stride]
        @ w[:, d, h, v].T
        for d, h, v in itertools.product(range(3), repeat=3)
    )
    y = np.full(expected.shape, np.nan, np.float16)
    buffers = [np.float16(x), np.float16(w), y]
    extents = (y.size // filters, filters)
    run(target, conv3d, ["*fp16"] * 3, buffers, shape, tile, extents, **options)
    assert is_equal(target, y, expected), (target, shape)


for target in [*MATRIX_TARGETS, "gfx1100", "gfx1201"]:
    for kind in ENCODINGS:
        check_gemm(target, kind, (150, 144, 272), (64, 64, 64), num_stages=2)
    check_gemm(target, "fp16", (67, 45, 91), (32, 32, 32), matrix_instr_nonkdim=16)
    check_gemm(
        target, "fp16", (256, 256, 320), (128, 256, 64), num_warps=8, num_stages=2
    )
    check_convolution(target, (2, 9, 64, 80, 2), (128, 64, 32), num_stages=2)
    check_convolution(target, (1, 6, 32, 32, 1), (64, 32, 32), matrix_instr_nonkdim=16)
