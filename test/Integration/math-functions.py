# REQUIRES: numpy
# RUN: %fresh && %python %s
"""Activations and math functions are accurate relative to each result.

The reference's own bounds have absolute terms, which would hide an error in a tail.
"""

import math
from pathlib import Path

import numpy as np
from runner import LINE, compute, run

np.seterr(all="ignore")
erfc = np.vectorize(math.erfc)


def compute_sigmoid(x):
    return 1 / (1 + np.exp(-x))


ACTIVATIONS = {
    "sigmoid": compute_sigmoid,
    "silu": lambda x: x * compute_sigmoid(x),
    "tanh": np.tanh,
    "gelu": lambda x: x * erfc(-x / math.sqrt(2)) / 2,
    "gelu_tanh": lambda x: (
        x * compute_sigmoid(2 * math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))
    ),
    "hardswish": lambda x: x * np.clip(x + 3, 0, 6) / 6,
}
# The simulator, and the GPU if there is one.
[probe], _ = run(f"{LINE} --no-timing --verify 0")
devices = {"sim", probe["device"]}

# Every f16, NaNs and infinities included.
halves = np.arange(1 << 16, dtype=np.uint16).view(np.float16).reshape(1, 1, 256, 256)
POOL = "poolfp16 --input 1x1x256x256 -y 1 -x 1 -m max -F 1"
for device in devices:
    for name, function in ACTIVATIONS.items():
        expected = function(halves.astype(np.float64))
        actual = compute(f"{POOL} --epilogue {name}", halves, device=device)
        # At most one unit in the last place, or two where they are subnormal.
        np.testing.assert_allclose(actual, expected, 2**-10, 2**-23, err_msg=name)
        actual = compute(f"{POOL} --epilogue {name},f32", halves, device=device)
        np.testing.assert_allclose(actual, expected, 2**-20, 2**-24, err_msg=name)


def evaluate_body(body, x, device):
    Path("map.mlir").write_text(f"""
        !t = tensor<{x.size}xf32>
        func.func @main(%t: !t) -> !t {{
          %r = conv.map (%x = %t : !t) -> !t {{
            {body}
            conv.yield %y : f32
          }}
          return %r : !t
        }}""")
    return compute("map.mlir", x, device=device)


# Subnormal operands and results, in f32.
tiny = np.float32([1.4e-45, 1e-44, 1e-42, 1e-40, 1.1e-38, 1.2e-38, 1e-30, 1e-10])
low = np.float32([-80, -87, -87.5, -88, -88.5])
LOG_SIGMOID = """
    %one = arith.constant 1.0 : f32
    %negative = arith.negf %x : f32
    %power = math.exp %negative : f32
    %divisor = arith.addf %power, %one : f32
    %sigmoid = arith.divf %one, %divisor : f32
    %y = math.log %sigmoid : f32"""
for device in devices:
    for body, x, function in (
        ("%y = math.log %x : f32", np.append(tiny, np.float32([0, -1e-42])), np.log),
        ("%y = math.sqrt %x : f32", tiny, np.sqrt),
        ("%y = math.rsqrt %x : f32", tiny, lambda x: x**-0.5),
        ("%y = math.tanh %x : f32", tiny, np.tanh),
        ("%y = math.erf %x : f32", tiny, np.vectorize(math.erf)),
        ("%y = math.exp %x : f32", low - 10, np.exp),
        (LOG_SIGMOID, low, lambda x: x),
    ):
        actual, expected = evaluate_body(body, x, device), function(np.float64(x))
        np.testing.assert_allclose(actual, expected, 2e-5, 2**-149, err_msg=body)
