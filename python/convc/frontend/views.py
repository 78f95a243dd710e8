"""Operations that only move elements. An `axis` may count from the end."""

import math
from collections.abc import Sequence

from convc.frontend.maps import broadcast_tensor, convert_element, fill_tensor
from convc.ir import Value, join
from convc.tensors import Ints


def replace_entry(entries: Ints, axis: int, entry: int) -> Ints:
    result = list(entries)
    result[axis] = entry
    return tuple(result)


def group_axes(shape: Ints, merged_shape: Ints) -> list[list[int]] | None:
    """Returns the axes of `shape` that merge into each axis of `merged_shape`.

    Axes of size 1 are left out. Returns None if the reshape splits an axis.
    """
    axes = [axis for axis, size in enumerate(shape) if size != 1]
    groups = []
    for size in merged_shape:
        group: list[int] = []
        while (product := math.prod(shape[axis] for axis in group)) < size:
            group.append(axes.pop(0))
        if product != size:
            return None
        groups.append(group)
    return groups


def find_upsampled_shape(small: Ints, large: Ints, merged: Ints) -> Ints | None:
    """A tensor is broadcast from `small` to `large`, and reshaped to `merged`.

    Returns the shape from which an upsampling gives the same result, if there is one.
    """
    groups = group_axes(large, merged)
    if groups is None:
        return None
    for group in groups:
        is_broadcast = [small[axis] == 1 for axis in group]
        if is_broadcast != sorted(is_broadcast):
            return None
    return tuple(math.prod(small[axis] for axis in group) for group in groups)


def reshape_tensor(value: Value, sizes: Sequence[int]) -> Value:
    """One of `sizes` may be -1.

    A broadcast that merges into a spatial axis is an upsampling.
    """
    inferred_size = math.prod(value.shape) // max(-math.prod(sizes), 1)
    shape = tuple(inferred_size if size == -1 else size for size in sizes)
    if value in value.function.broadcasts and shape != value.shape:
        (source,) = value.operands
        if small := find_upsampled_shape(source.shape, value.shape, shape):
            source = source.reshape(small)
            if all(x in (1, y) for x, y in zip(small, shape, strict=True)):
                return broadcast_tensor(source, shape)
            if small[:2] == shape[:2]:
                op = "conv.upsample nearest"
                return value.function.add_op(op, [source], "", value.dtype, shape)
    return value.reshape(shape)


def insert_axis(value: Value, axis: int) -> Value:
    axis %= len(value.shape) + 1
    return reshape_tensor(value, (*value.shape[:axis], 1, *value.shape[axis:]))


def normalize_axes(value: Value, axes: Sequence[int] | None) -> list[int]:
    """Returns `axes` in increasing order. None stands for all."""
    rank = len(value.shape)
    return [x for x in range(rank) if axes is None or x in axes or x - rank in axes]


def remove_axes(value: Value, axes: Sequence[int] | None = None) -> Value:
    """Removes those of `axes` that have size 1."""
    axes = normalize_axes(value, axes)
    sizes = [x for axis, x in enumerate(value.shape) if x != 1 or axis not in axes]
    return reshape_tensor(value, sizes)


def slice_axis(
    value: Value, axis: int, start: int | None, end: int | None, step: int = 1
) -> Value:
    """The bounds are those of Python's slices."""
    indices = range(value.shape[axis])[start:end:step]
    if indices == range(value.shape[axis]):
        return value
    rank = len(value.shape)
    offsets = replace_entry((0,) * rank, axis, indices.start)
    strides = replace_entry((1,) * rank, axis, step)
    clauses = f"offsets [{join(offsets)}] strides [{join(strides)}]"
    shape = replace_entry(value.shape, axis, len(indices))
    return value.function.add_op("conv.slice", [value], clauses, value.dtype, shape)


def select_index(value: Value, axis: int, index: int) -> Value:
    return remove_axes(slice_axis(value, axis, index, index + 1 or None), [axis])


def split_axis(value: Value, sizes: Sequence[int], axis: int) -> list[Value]:
    starts = [sum(sizes[:index]) for index in range(len(sizes))]
    bounds = zip(starts, sizes, strict=True)
    return [slice_axis(value, axis, start, start + size) for start, size in bounds]


def flip_axes(value: Value, axes: Sequence[int]) -> Value:
    for axis in normalize_axes(value, axes):
        value = slice_axis(value, axis, None, None, -1)
    return value


def repeat_tensor(value: Value, counts: Sequence[int]) -> Value:
    """Concatenates `counts[axis]` copies along each axis."""
    value = value.expand_rank(len(counts))
    for axis, count in enumerate(counts):
        before, (size, *after) = value.shape[:axis], value.shape[axis:]
        copies = broadcast_tensor(
            insert_axis(value, axis), (*before, count, size, *after)
        )
        value = reshape_tensor(copies, (*before, count * size, *after))
    return value


def pad_tensor(value: Value, mode: str, low: Ints, high: Ints) -> Value:
    """`low` and `high` have an entry for each axis, none of them negative."""
    if not any(low + high):
        return value
    shape = tuple(map(sum, zip(value.shape, low, high, strict=True)))
    clauses = f"low [{join(low)}] high [{join(high)}]"
    op = f"conv.pad {mode}"
    return value.function.add_op(op, [value], clauses, value.dtype, shape)


def pad_with_constant(value: Value, low: Ints, high: Ints, number: float) -> Value:
    """A negative amount removes elements."""
    padded_low, padded_high = (tuple(max(x, 0) for x in y) for y in (low, high))
    if number == 0:
        value = pad_tensor(value, "zero", padded_low, padded_high)
    else:
        for axis, amounts in enumerate(zip(padded_low, padded_high, strict=True)):
            shapes = [replace_entry(value.shape, axis, size) for size in amounts]
            before, after = (
                fill_tensor(value.function, x, number, value.dtype) for x in shapes
            )
            parts = [x for x in (before, value, after) if x.shape[axis]]
            value = concatenate_tensors(parts, axis, value.dtype)
    for axis, (start, end) in enumerate(zip(low, high, strict=True)):
        value = slice_axis(value, axis, max(-start, 0), end if end < 0 else None)
    return value


def find_circular_padding(parts: Sequence[Value], axis: int) -> Value | None:
    """Returns the concatenation of `parts` if it is one of them between its ends."""
    middle = max(parts, key=lambda part: part.shape[axis])
    before, after = parts[: parts.index(middle)], parts[parts.index(middle) + 1 :]
    low, high = (sum(part.shape[axis] for part in x) for x in (before, after))
    size = middle.shape[axis]
    if max(low, high) >= size:
        return None
    bounds = [(size - low, size), (0, size), (0, high)]
    if list(parts) != [slice_axis(middle, axis, x, y) for x, y in bounds if x < y]:
        return None
    zeros = (0,) * len(middle.shape)
    amounts = (replace_entry(zeros, axis, amount) for amount in (low, high))
    return pad_tensor(middle, "circular", *amounts)


def concatenate_tensors(parts: Sequence[Value], axis: int, element: str) -> Value:
    """The parts are converted to `element`, unless they all have one type."""
    if len({part.dtype for part in parts}) > 1:
        parts = [convert_element(part, element) for part in parts]
    first = parts[0]
    axis %= len(first.shape)
    shape = replace_entry(first.shape, axis, sum(part.shape[axis] for part in parts))
    return find_circular_padding(parts, axis) or first.function.add_op(
        "conv.concat", parts, f"axis {axis}", first.dtype, shape
    )


def replace_slice(
    value: Value, part: Value, axis: int, start: int | None, element: str
) -> Value:
    """Returns `value` with `part` from index `start` along `axis`."""
    size = value.shape[axis]
    start = range(size)[start:].start
    end = start + part.shape[axis]
    before = [slice_axis(value, axis, 0, start)] if start else []
    after = [slice_axis(value, axis, end, size)] if end < size else []
    return concatenate_tensors([*before, part, *after], axis, element)
