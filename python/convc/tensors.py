"""Describes tensors, whichever library holds them."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from convc.errors import UnsupportedError

Ints = tuple[int, ...]

# From the dialect's names to those of NumPy and PyTorch.
DTYPE_NAMES = {
    "f16": "float16",
    "bf16": "bfloat16",
    "f32": "float32",
    "i8": "int8",
    "i32": "int32",
}
ELEMENTS = {name: element for element, name in DTYPE_NAMES.items()}


def find_element(dtype: object) -> str:
    name = str(dtype).removeprefix("torch.")
    if name not in ELEMENTS:
        raise UnsupportedError(
            f"{name} is not supported; the types are {', '.join(ELEMENTS)}"
        )
    return ELEMENTS[name]


def is_float(element: str) -> bool:
    return not element.startswith("i")


def get_bytes(element: str) -> int:
    return int(element.lstrip("bfi")) // 8


def get_row_major(rank: int) -> Ints:
    return tuple(range(rank))


def get_channels_last(rank: int) -> Ints:
    return (0, *range(2, rank), 1) if rank > 2 else get_row_major(rank)


def find_order(shape: Sequence[int], strides: Sequence[int]) -> Ints:
    """The axes, outermost first. Those of size 1 go where the usual orders say."""
    rank = len(shape)
    moving = [axis for axis in range(rank) if shape[axis] != 1]
    moving.sort(key=lambda axis: -strides[axis])
    for usual in (get_row_major(rank), get_channels_last(rank)):
        if [axis for axis in usual if axis in moving] == moving:
            return usual
    return (*(axis for axis in range(rank) if axis not in moving), *moving)


def choose_order(rank: int, operand_orders: Iterable[Ints]) -> Ints:
    """As in PyTorch, a result is channels-last if an operand is."""
    if rank >= 4 and get_channels_last(rank) in operand_orders:
        return get_channels_last(rank)
    return get_row_major(rank)


class TensorType(NamedTuple):
    """A dense tensor whose axes lie in memory in `order`, outermost first."""

    element: str
    shape: Ints
    order: Ints

    @classmethod
    def nearest(
        cls, dtype: object, shape: Sequence[int], strides: Sequence[int]
    ) -> "TensorType":
        return cls(find_element(dtype), tuple(shape), find_order(shape, strides))

    @property
    def memory_shape(self) -> Ints:
        return tuple(self.shape[axis] for axis in self.order)

    @property
    def inverse_order(self) -> Ints:
        return tuple(self.order.index(axis) for axis in range(len(self.order)))

    @property
    def strides(self) -> Ints:
        """In elements."""
        sizes = self.memory_shape
        return tuple(math.prod(sizes[index + 1 :]) for index in self.inverse_order)

    @property
    def bytes(self) -> int:
        return math.prod(self.shape) * get_bytes(self.element)

    def has_strides(self, strides: Sequence[int]) -> bool:
        axes = zip(self.shape, self.strides, strides, strict=True)
        return all(size == 1 or dense == actual for size, dense, actual in axes)

    def __str__(self) -> str:
        return f"{DTYPE_NAMES[self.element]}{list(self.shape)}"
