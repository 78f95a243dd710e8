"""Evaluates the functions of benchmarks/graph_builder.py with PyTorch."""

import math

import numpy as np
import torch
from graph_builder import Scalar, Tensor, get_channels_first_layout, get_permutation
from torch.nn import functional

torch.set_num_threads(1)
# Its Winograd and FFT kernels are not exact on integers.
torch.backends.nnpack.set_flags(False)

TYPES = {"f16": torch.float16, "bf16": torch.bfloat16, "f32": torch.float32}
VIEWS = ("shuffle", "reshape", "pad", "slice", "upsample", "concat")
SCALAR_OPS = {
    "arith.addf": torch.add,
    "arith.subf": torch.sub,
    "arith.mulf": torch.mul,
    "arith.divf": torch.div,
    "arith.negf": torch.neg,
    "arith.maximumf": torch.maximum,
    "arith.cmpf ogt,": torch.gt,
    "arith.select": torch.where,
    "math.exp": torch.exp,
    "math.erf": torch.erf,
    "math.tanh": torch.tanh,
    "math.sqrt": torch.sqrt,
    "math.rsqrt": torch.rsqrt,
    "math.fma": lambda x, y, z: x * y + z,
}


def pad_window(x, window, value=0.0):
    pairs = reversed(list(zip(window.low, window.high, strict=True)))
    for axis, (low, high) in enumerate(pairs):
        # One side at a time, since cropping may reach into the other's padding.
        for sides in [(low, 0), (0, high)]:
            x = functional.pad(x, (0, 0) * axis + sides, value=value)
    return x


def convolve(x, w, window, groups):
    op = getattr(functional, f"conv{x.dim() - 2}d")
    padded = pad_window(x, window)
    return op(padded, w, None, window.strides, 0, window.dilations, groups)


def pool(x, window, mode):
    if mode == "max":
        op = getattr(functional, f"max_pool{x.dim() - 2}d")
        # The channels-last kernel misplaces the gradient of a window of padding.
        padded = pad_window(x, window, -math.inf).contiguous()
        return op(padded, window.taps, window.strides, 0, window.dilations)
    channels = x.shape[1]
    ones = torch.ones(channels, 1, *window.taps, dtype=x.dtype)
    total = convolve(x, ones, window, channels)
    if mode == "average":
        return total / convolve(torch.ones_like(x), ones, window, channels)
    return total if mode == "sum" else total / math.prod(window.taps)


def compute_gradient(forward, x, dy):
    x = x.clone().requires_grad_()
    return torch.autograd.grad(forward(x), x, dy)[0]


def compute_window_op(value, operands):
    names = get_channels_first_layout(value.rank)
    ordered = [
        tensor.permute(get_permutation(operand.layout, names))
        for tensor, operand in zip(operands, value.operands, strict=True)
    ]
    options, a, b = value.attributes, ordered[0], ordered[-1]
    zeros = torch.zeros(value.sizes, dtype=a.dtype)
    result = {
        "conv": lambda: convolve(a, b, **options),
        "conv_backward_data": lambda: compute_gradient(
            lambda x: convolve(x, b, **options), zeros, a
        ),
        "conv_backward_weights": lambda: compute_gradient(
            lambda w: convolve(a, w, **options), zeros, b
        ),
        "pool": lambda: pool(a, **options),
        "pool_backward": lambda: compute_gradient(lambda x: pool(x, **options), a, b),
    }[value.op]()
    return result.permute(get_permutation(names, value.layout))


def pad(x, mode, low, high):
    for axis, sides in enumerate(zip(low, high, strict=True)):
        moved = x.movedim(axis, -1)
        rows = moved.reshape(1, -1, moved.shape[-1])
        rows = functional.pad(rows, sides, "constant" if mode == "zero" else mode)
        x = rows.reshape(*moved.shape[:-1], -1).movedim(-1, axis)
    return x


def take_slice(x, ranges):
    for axis, indices in enumerate(ranges):
        x = x.index_select(axis, torch.tensor(indices))
    return x


def upsample(x, factors):
    for axis, factor in enumerate(factors):
        x = x.repeat_interleave(factor, axis)
    return x


def reduce(x, kind, axes):
    if kind == "variance":
        return x.var(axes, correction=0, keepdim=True)
    return getattr(x, "amax" if kind == "max" else kind)(axes, keepdim=True)


def compute_formula(formula, tensors):
    if isinstance(formula, Tensor):
        return tensors[formula]
    if not isinstance(formula, Scalar):
        return torch.tensor(formula, dtype=torch.float32)
    operands = (compute_formula(operand, tensors) for operand in formula.operands)
    return SCALAR_OPS[formula.op](*operands)


def compute(value, operands):
    """All tensors have their axes in memory order."""
    options, x = value.attributes, operands[0]
    return {
        "shuffle": lambda: x.permute(options["permutation"]),
        "reshape": lambda: x.reshape(value.shape),
        "pad": lambda: pad(x, **options),
        "slice": lambda: take_slice(x, **options),
        "upsample": lambda: upsample(x, **options),
        "concat": lambda: torch.cat(operands, options["axis"]),
        "reduce": lambda: reduce(x, **options),
        "map": lambda: compute_formula(
            options["formula"], dict(zip(value.operands, operands, strict=True))
        ),
    }.get(value.op, lambda: compute_window_op(value, operands))()


def round_to(tensor, value):
    if value.element_type not in TYPES:
        return tensor
    return tensor.to(TYPES[value.element_type]).to(tensor.dtype)


def load_tensor(directory, function, role, index, value):
    data = np.fromfile(directory / f"{function.name}.{role}{index}")
    return torch.from_numpy(data).reshape(value.shape)


def evaluate(directory, function, precision, fuses=False, replacements=None):
    """Returns the results on the inputs that conv-evaluate wrote.

    With `fuses`, maps and reduces read unrounded operands. `replacements` maps
    some values to functions that compute them from all earlier tensors.
    """
    if function.results[0].element_type == "i32":
        precision = torch.float64
    tensors = {
        argument: load_tensor(directory, function, "in", index, argument).to(precision)
        for index, argument in enumerate(function.arguments)
    }
    for value in function.values:
        skips_rounding = value.op in VIEWS or (fuses and value.op in ("map", "reduce"))
        operands = [
            tensors[operand] if skips_rounding else round_to(tensors[operand], operand)
            for operand in value.operands
        ]
        tensors[value] = compute(value, operands)
        if replacements and value in replacements:
            tensors[value] = replacements[value](tensors)
    return [round_to(tensors[result], result) for result in function.results]


def save_results(directory, function, results):
    for index, tensor in enumerate(results):
        data = tensor.double().contiguous().numpy()
        # One of PyTorch's NaNs has the bits of poison.
        data[np.isnan(data)] = np.nan
        data.tofile(directory / f"{function.name}.out{index}")
