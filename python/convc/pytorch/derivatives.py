"""Reverse-mode and forward-mode derivatives of convolutions and pools.

Each rule is composed of operations, which `apply` runs, so it is differentiable too.
"""

import functools
import operator
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

from convc.operations import ROLES, Convolution, Operation, Pool

# Takes an operation, and then its tensors.
Apply = Callable[..., Tensor]
Tensors = Sequence[Tensor]
Tangents = Sequence[Tensor | None]

DIRECTIONS = {roles[-1]: direction for direction, roles in ROLES.items()}


def compute_convolution_gradient(
    apply: Apply, operation: Convolution, tensors: Tensors, gradient: Tensor, index: int
) -> Tensor:
    rank = len(operation.size)
    if index == 2:
        channel = gradient.dim() - rank - 1
        return gradient.sum([axis for axis in range(gradient.dim()) if axis != channel])
    # Each of x, w and y is a convolution of the other two. Substituting `gradient`
    # for the result gives the gradient of an operand.
    roles = ROLES[operation.direction]
    by_role = dict(zip(roles, (*tensors[:2], gradient), strict=True))
    direction = DIRECTIONS[roles[index]]
    size = tuple(tensors[index].shape[-rank:])
    return apply(
        operation._replace(direction=direction, size=size),
        *(by_role[role] for role in ROLES[direction][:2]),
    )


def apply_pool_jacobian(
    apply: Apply, operation: Pool, input: Tensor, vector: Tensor
) -> Tensor:
    """Multiplies `vector` by the Jacobian of the pool at `input`."""
    if operation.mode != "max":
        return apply(operation, vector)
    indices = apply(operation._replace(mode="argmax"), input).long()
    axis = -len(operation.size)
    gathered = vector.flatten(axis).gather(-1, indices.flatten(axis).clamp(min=0))
    # The index is -1 for a window that contains only padding.
    return gathered.reshape(indices.shape).masked_fill(indices < 0, 0)


def compute_gradient(
    apply: Apply, operation: Operation, tensors: Tensors, gradient: Tensor, index: int
) -> Tensor:
    """Returns the gradient of `tensors[index]`, given the result's `gradient`."""
    if isinstance(operation, Convolution):
        return compute_convolution_gradient(apply, operation, tensors, gradient, index)
    if len(tensors) == 1:
        return apply(operation, tensors[0], gradient)
    # A pool's gradient is piecewise constant in the input.
    if index == 0:
        return torch.zeros_like(tensors[0])
    return apply_pool_jacobian(apply, operation, tensors[0], gradient)


def compute_convolution_tangent(
    apply: Apply, operation: Convolution, tensors: Tensors, tangents: Tangents
) -> Tensor:
    terms = []
    if tangents[0] is not None:
        terms.append(apply(operation, tangents[0], tensors[1]))
    if tangents[1] is not None:
        terms.append(apply(operation, tensors[0], tangents[1]))
    if len(tangents) == 3 and tangents[2] is not None:
        bias = tangents[2].reshape(-1, *[1] * len(operation.size))
        terms.append(bias.expand(operation.get_shape(*(x.shape for x in tensors))))
    total: Tensor = functools.reduce(operator.add, terms)
    return total


def compute_tangent(
    apply: Apply, operation: Operation, tensors: Tensors, tangents: Tangents
) -> Tensor:
    """Returns the result's tangent. At least one of `tangents` is not None."""
    if isinstance(operation, Convolution):
        return compute_convolution_tangent(apply, operation, tensors, tangents)
    if tangents[-1] is None:
        return torch.zeros_like(tensors[0])
    if len(tensors) == 1:
        return apply_pool_jacobian(apply, operation, tensors[0], tangents[-1])
    return apply(operation, tensors[0], tangents[-1])
