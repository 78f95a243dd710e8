"""The roofline time of a problem on an H100: a lower bound for any kernel."""

import math
from typing import Any

# Measured on an H100 80GB HBM3: a bf16 matrix product, a copy and an empty launch.
OPERATIONS_PER_MICROSECOND = 778e6
BYTES_PER_MICROSECOND = 3.01e6
LAUNCH_MICROSECONDS = 1.1
# The data sheet's peak rates, as fractions of the bf16 rate.
RELATIVE_RATES = {"f16": 1, "bf16": 1, "i8": 2, "tf32": 1 / 2, "f32": 67 / 989}
ELEMENT_BYTES = {"f16": 2, "bf16": 2, "f32": 4, "i8": 1}


def count_positions(p: dict[str, Any]) -> tuple[int, int]:
    """Returns the number of output positions, and of input positions that are read."""
    output_count = read_count = 1
    keys = ("input", "taps", "stride", "dilation", "pad_low", "pad_high")
    for size, taps, stride, dilation, low, high in zip(*map(p.get, keys), strict=True):
        starts = range(-low, size + high - (taps - 1) * dilation, stride)
        positions = {start + tap * dilation for start in starts for tap in range(taps)}
        output_count *= len(starts)
        read_count *= sum(0 <= position < size for position in positions)
    return output_count, read_count


def compute_roofline_time(p: dict[str, Any]) -> float:
    """Returns microseconds. An epilogue's operands are not counted."""
    element_bytes = ELEMENT_BYTES[p["type"]]
    operations = 0.0
    if p["kind"] == "shuffle":
        byte_count = 2 * element_bytes * math.prod(p["shape"])
    else:
        outputs, inputs = count_positions(p)
        # A data gradient writes every position, even one that no window covers.
        written = math.prod(p["input"]) if p["direction"] == "backward-data" else 0
        if p["kind"] == "pooling":
            read = inputs if p["mode"] == "max" or not written else 0
            byte_count = (
                element_bytes * p["batch"] * p["channels"] * (outputs + read + written)
            )
        else:
            c, k = p["input_channels"], p["output_channels"]
            weights = k * c // p["groups"] * math.prod(p["taps"])
            images = p["batch"] * (c * (written or inputs) + k * outputs)
            byte_count = element_bytes * (weights + images)
            rate = RELATIVE_RATES["tf32" if p["tf32"] else p["type"]]
            operations = 2 * p["batch"] * outputs * weights / rate
    return max(
        operations / OPERATIONS_PER_MICROSECOND,
        float(byte_count) / BYTES_PER_MICROSECOND,
        LAUNCH_MICROSECONDS,
    )
