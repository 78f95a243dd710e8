"""Replaces functions that PyTorch decomposes before a back end's table applies.

PyTorch turns them into index arithmetic, in-place copies or a merged batch axis. Each
replacement first calls the original, which checks the arguments and gives the result's
shape, type and strides; that call is dead code unless it is returned.
"""

import inspect
import math
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from torch._prims_common import suggest_memory_format
from torch.fx import GraphModule
from torch.fx.experimental.symbolic_shapes import statically_known_true

from convc.pytorch.aten import FLOATS


def is_supported(tensor: Tensor) -> bool:
    # A subclass such as DTensor may not support the replacement's ops.
    is_subclass = hasattr(tensor, "__tensor_flatten__")
    is_empty = statically_known_true(tensor.numel() == 0)
    return tensor.dtype in FLOATS and not is_subclass and not is_empty


def convert_like(tensor: Tensor, original: Tensor) -> Tensor:
    return tensor.to(
        original.dtype, copy=True, memory_format=suggest_memory_format(original)
    )


def find_integer_factor(scale: object, size: int, new_size: int) -> int | None:
    if scale is None:
        return new_size // size if statically_known_true(new_size % size == 0) else None
    return int(scale) if isinstance(scale, (int, float)) and scale % 1 == 0 else None


def interpolate_tensor(input: Tensor, *arguments: Any, **keywords: Any) -> Tensor:
    """Upsamples by integer factors with a broadcast and a reshape."""
    original: Tensor = F.interpolate(input, *arguments, **keywords)
    options = inspect.signature(F.interpolate).bind(input, *arguments, **keywords)
    mode = options.arguments.get("mode", "nearest")
    if not (is_supported(input) and mode in ("nearest", "nearest-exact")):
        return original
    sizes, scales = input.shape[2:], options.arguments.get("scale_factor")
    scales = scales if isinstance(scales, Sequence) else [scales] * len(sizes)
    factors: list[Any] = list(
        map(find_integer_factor, scales, sizes, original.shape[2:])
    )
    if any(factor is None for factor in factors):
        return original
    leading_sizes, pairs = input.shape[:2], list(zip(sizes, factors, strict=True))
    split = input.view(*leading_sizes, *chain(*((size, 1) for size in sizes)))
    copies = split.to(original.dtype).expand(*leading_sizes, *chain(*pairs))
    return convert_like(
        copies.reshape(*leading_sizes, *map(math.prod, pairs)), original
    )


def pad_tensor(
    input: Tensor, pad: Sequence[int], mode: str = "constant", value: Any = None
) -> Tensor:
    """Pads circularly with concatenations."""
    original = F.pad(input, list(pad), mode, value)
    is_positive = all(isinstance(x, int) and x >= 0 for x in pad) and any(pad)
    if not (mode == "circular" and is_supported(input) and is_positive):
        return original
    for index in range(len(pad) // 2):
        axis, (low, high) = -1 - index, pad[2 * index : 2 * index + 2]
        before = [input.narrow(axis, -low, low)] if low else []
        after = [input.narrow(axis, 0, high)] if high else []
        input = torch.cat([*before, input, *after], axis)
    return convert_like(input, original)


def normalize_instances(input: Tensor, *arguments: Any, **keywords: Any) -> Tensor:
    """Instance norm without running statistics is group norm, in f32."""
    original: Tensor = F.instance_norm(input, *arguments, **keywords)
    bound = inspect.signature(F.instance_norm).bind(input, *arguments, **keywords)
    bound.apply_defaults()
    _, running_mean, running_variance, *parameters, _, _, epsilon = bound.args
    if (
        running_mean is not None
        or running_variance is not None
        or not is_supported(input)
    ):
        return original
    weight, bias = (x if x is None else x.float() for x in parameters)
    result = torch.group_norm(input.float(), input.shape[1], weight, bias, epsilon)
    return convert_like(result, original)


REPLACEMENTS: dict[Any, Callable[..., Tensor]] = {
    F.interpolate: interpolate_tensor,
    F.pad: pad_tensor,
    torch._C._nn.pad: pad_tensor,
    F.instance_norm: normalize_instances,
}


def replace_composites(module: GraphModule) -> None:
    """Rewrites a graph from Dynamo."""
    for inner in module.modules():
        if isinstance(inner, GraphModule):
            for node in inner.graph.nodes:
                if node.op == "call_function":
                    node.target = REPLACEMENTS.get(node.target, node.target)
            inner.recompile()
