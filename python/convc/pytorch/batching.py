"""Batching rules for `torch.vmap`. Each maps a batch to a single operation."""

from collections.abc import Sequence

import torch
from torch import Tensor

from convc.operations import ROLES, Convolution, Operation, Pool, check_types
from convc.pytorch.derivatives import Apply
from convc.tensors import find_element

# The dimensions in the first two axes of each role, outermost first: image (n),
# group (g), and the input (c) and output (k) channel within a group.
AXES = {"x": ("n", "gc"), "w": ("gk", "c"), "y": ("n", "gk")}


def get_dimensions(role: str) -> set[str]:
    return set("".join(AXES[role]))


def locate_dimension(role: str, dimension: str, groups: int) -> tuple[int, int]:
    """Returns the axis that holds `dimension`, and the extent outside it there."""
    axis = 0 if dimension in AXES[role][0] else 1
    return axis, 1 if AXES[role][axis][0] == dimension else groups


def merge_vmap_axis(tensor: Tensor, axis: int, outer_extent: int) -> Tensor:
    """Merges axis 0 into `axis` of the remaining ones, inside `outer_extent`."""
    inner_extent = tensor.shape[axis + 1] // outer_extent
    split = torch.unflatten(tensor, axis + 1, (outer_extent, inner_extent))
    return split.movedim(0, axis + 1).flatten(axis, axis + 2)


def split_vmap_axis(tensor: Tensor, axis: int, outer_extent: int, size: int) -> Tensor:
    """The inverse of `merge_vmap_axis`, for an axis 0 of `size` elements."""
    inner_extent = tensor.shape[axis] // (outer_extent * size)
    split = torch.unflatten(tensor, axis, (outer_extent, size, inner_extent))
    return split.movedim(axis + 1, 0).flatten(axis + 1, axis + 2)


def batch_operands(
    apply: Apply,
    operation: Convolution,
    tensors: Sequence[Tensor],
    is_mapped: Sequence[bool],
    size: int,
) -> Tensor:
    """Batches a convolution in which at least one operand, but no bias, is mapped."""
    *roles, result_role = tuple(ROLES[operation.direction])
    groups = operation.groups
    if is_mapped[0] and is_mapped[1]:
        dimension = "g"
        operation = operation._replace(groups=groups * size)
    else:
        # The vmap axis extends the dimension that the other operand lacks.
        other_role = roles[is_mapped.index(False)]
        (dimension,) = get_dimensions(result_role) - get_dimensions(other_role)

    operands = []
    lacks_image_axis = False
    for tensor, role, has_vmap_axis in zip(tensors, roles, is_mapped, strict=False):
        if tensor.dim() - has_vmap_axis == len(operation.size) + 1:
            tensor, lacks_image_axis = tensor.unsqueeze(int(has_vmap_axis)), True
        if has_vmap_axis:
            tensor = merge_vmap_axis(tensor, *locate_dimension(role, dimension, groups))
        operands.append(tensor)

    location = locate_dimension(result_role, dimension, groups)
    if len(tensors) == 3:
        bias = tensors[2]
        if location[0] == 1:
            bias = merge_vmap_axis(bias.expand(size, -1), 0, location[1])
        operands.append(bias)
    result = split_vmap_axis(apply(operation, *operands), *location, size)
    return result.squeeze(1) if lacks_image_axis and result_role != "w" else result


def batch_convolution(
    apply: Apply,
    operation: Convolution,
    tensors: Sequence[Tensor],
    is_mapped: Sequence[bool],
    size: int,
) -> Tensor:
    """Axis 0 of the result and of each mapped tensor is the vmap axis, of `size`."""
    if len(tensors) == 2 or not is_mapped[2]:
        return batch_operands(apply, operation, tensors, is_mapped, size)
    if any(is_mapped[:2]):
        result = batch_operands(apply, operation, tensors[:2], is_mapped[:2], size)
    else:
        result = apply(operation, *tensors[:2]).unsqueeze(0)
    bias, rank = tensors[2], len(operation.size)
    check_types(
        find_element(result.dtype), find_element(bias.dtype), "the result and the bias"
    )
    image_axes = [1] * (result.dim() - rank - 2)
    return result + bias.reshape(size, *image_axes, -1, *[1] * rank)


def batch_pool(
    apply: Apply,
    operation: Pool,
    tensors: Sequence[Tensor],
    is_mapped: Sequence[bool],
    size: int,
) -> Tensor:
    """As `batch_convolution`. A pool treats images and channels alike."""
    operands = [
        tensor if has_vmap_axis else tensor.expand(size, *tensor.shape)
        for tensor, has_vmap_axis in zip(tensors, is_mapped, strict=True)
    ]
    result = apply(operation, *(operand.flatten(0, 1) for operand in operands))
    return torch.unflatten(result, 0, operands[0].shape[:2])


def apply_batched(
    apply: Apply,
    operation: Operation,
    tensors: Sequence[Tensor],
    axes: Sequence[int | None],
    size: int,
) -> Tensor:
    """Maps `operation` over `axes` of `tensors`. The result's vmap axis is 0."""
    is_mapped = [axis is not None for axis in axes]
    tensors = [
        tensor if axis is None else tensor.movedim(axis, 0)
        for tensor, axis in zip(tensors, axes, strict=True)
    ]
    if size == 0:
        # There cannot be 0 groups or channels, so map one element and discard it.
        pairs = zip(tensors, is_mapped, strict=True)
        tensors = [x.sum(0, True, dtype=x.dtype) if flag else x for x, flag in pairs]
    rule: Apply = batch_pool if isinstance(operation, Pool) else batch_convolution
    result = rule(apply, operation, tensors, is_mapped, max(size, 1))
    return result[:0] if size == 0 else result
