"""Reductions along axes."""

import math
from collections.abc import Sequence

from convc.frontend.maps import apply_formula, convert_element
from convc.frontend.views import group_axes, normalize_axes, remove_axes
from convc.ir import Value, join
from convc.operations import Pool
from convc.tensors import is_float


def find_sum_pool(value: Value, axes: Sequence[int], element: str) -> Value | None:
    """Returns the sum as a pool if `value` is a reshape that splits off windows.

    That is the gradient of an upsampling.
    """
    if value.op != "conv.reshape":
        return None
    (input,) = value.operands
    groups = group_axes(value.shape, input.shape)
    if groups is None or not 3 <= len(groups) <= 5:
        return None
    window = []
    for group in groups:
        is_reduced = [axis in axes for axis in group]
        if is_reduced != sorted(is_reduced):
            return None
        window.append(math.prod(value.shape[axis] for axis in group if axis in axes))
    size = tuple(x // y for x, y in zip(input.shape, window, strict=True))
    if window[:2] != [1, 1] or all(1 in x for x in zip(size, window, strict=True)):
        return None
    taps, rank = tuple(window[2:]), len(groups) - 2
    pool = Pool("average", size[2:], taps, taps, (0,) * rank, (1,) * rank, divisor=1)
    return pool.build_ir(convert_element(input, element))


def reduce_axes(
    kind: str, value: Value, axes: Sequence[int] | None, keeps_axes: bool, element: str
) -> Value:
    """`kind` is that of `conv.reduce`. If `axes` is None, all axes are reduced."""
    axes = normalize_axes(value, axes)
    shape = tuple(1 if axis in axes else x for axis, x in enumerate(value.shape))
    if not is_float(value.dtype):
        value = convert_element(value, "f32")
    result = find_sum_pool(value, axes, element) if kind == "sum" else None
    if result is None:
        # A scalar has no axis to name.
        input = value.expand_rank(1)
        result = value.function.add_op(
            f"conv.reduce {kind}",
            [input],
            f"axes [{join(axes or [0])}]",
            element if element == value.dtype else "f32",
            shape or (1,),
        )
    result = convert_element(result, element).reshape(shape)
    return result if keeps_axes else remove_axes(result, axes)


def compute_variance(
    value: Value,
    axes: Sequence[int] | None,
    keeps_axes: bool,
    correction: float,
    element: str,
) -> Value:
    """Divides the squared deviations by their count minus `correction`."""
    if correction == 0:
        return reduce_axes("variance", value, axes, keeps_axes, element)
    count = math.prod(value.shape[axis] for axis in normalize_axes(value, axes))
    factor = count / (count - correction) if count > correction else math.inf
    variance = reduce_axes("variance", value, axes, keeps_axes, "f32")
    return apply_formula(lambda x: x * factor, [variance], element)
