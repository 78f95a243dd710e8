# REQUIRES: numpy
# RUN: env PYTHONPATH=%S/Inputs %python %s %S/Inputs/layers.c
"""Layers that clang compiles for RDNA give NumPy's results, with no diagnostic."""

import sys
from pathlib import Path

import numpy as np
from simulate import RDNA_TARGETS, compile_c, get_major_version, simulate, to_bfloat

SOURCE = Path(sys.argv[1]).read_text()
ENCODINGS = {"f16": np.float16, "bf16": to_bfloat, "f32": np.float32, "i8": np.int8}
random = np.random.default_rng(0)
x, w = random.integers(-8, 9, (8, 8, 16)), random.integers(-3, 4, (16, 3, 3, 16))
padded = np.pad(x, [(1, 1), (1, 1), (0, 0)])
windows = np.lib.stride_tricks.sliding_window_view(padded, (3, 3), (0, 1))


def define_wmma(target, kind):
    version = get_major_version(target)
    if version == 10 or kind == "f32":
        return []
    total, name = ("i32", "iu8") if kind == "i8" else ("f32", kind)
    builtin = f"__builtin_amdgcn_wmma_{total}_16x16x16_{name}_w32"
    builtin += "_gfx12" * (version == 12)
    item = {"f16": "f16", "bf16": "short", "i8": "int"}[kind]
    a, b = (f"AS({item}, sizeof {v} / sizeof({item}), {v})" for v in "ab")
    operands = f"1, {a}, 1, {b}, c, 0" if kind == "i8" else f"{a}, {b}, c"
    return [
        f"-DWMMA(a,b,c)={builtin}({operands})",
        f"-DSUM={'int' if kind == 'i8' else 'float'}",
    ]


def decode(values):
    is_bfloat = values.dtype == np.uint16
    return (np.uint32(values) << 16).view(np.float32) if is_bfloat else values


def check(target, kind, *flags):
    encode = ENCODINGS[kind]
    wmma = [] if "-mwavefrontsize64" in flags else define_wmma(target, kind)
    code = compile_c(target, SOURCE, f"-DT={kind}", *wmma, *flags)

    def check_kernel(name, inputs, expected, encode_result, grid=1, **tolerances):
        y = encode_result(np.full(expected.shape, 99))
        simulate(target, code, name, [*map(encode, inputs), y], grid=grid, block=64)
        tolerances = {"rtol": 0, "atol": 0} | tolerances
        assert np.allclose(decode(y), expected, **tolerances), (target, kind, name)

    # gfx11's 16-bit float products are inexact, by far less than one term.
    error = 1e-3 * (get_major_version(target) == 11 and kind != "i8")
    product = np.einsum("hwcrs,krsc->hwk", windows, w)
    check_kernel("convolve", [x, w], product, np.float32, 16, atol=error)
    if wmma:
        check_kernel("convolve_wmma", [x, w], product, np.float32, 2, atol=error)
    check_kernel("pool", [x], windows.max((3, 4)).clip(0, 6), encode)
    check_kernel("reduce", [x], x.sum((0, 1)), np.float32, 16)
    silu = 8 * x / (1 + np.exp(-x))
    check_kernel("activate", [x], silu, encode, rtol=2**-8, atol=kind == "i8")


for target in RDNA_TARGETS:
    for kind in ENCODINGS:
        check(target, kind)
    check(target, "f16", "-mwavefrontsize64")
    check(target, "bf16", "-mcumode")
check("gfx1100", "f16", "-Xclang", "-target-feature", "-Xclang", "-real-true16")
check("gfx1201", "f16", "-Xclang", "-target-feature", "-Xclang", "+real-true16")
