"""Compiles and caches single operations, for each signature of their tensors."""

from collections.abc import Callable, Sequence
from typing import Any

from torch import Tensor

from convc.compiler import memo
from convc.ir import write_source
from convc.operations import Operation
from convc.pytorch.launch import LaunchPlan, allocate_tensor, find_types, get_signature
from convc.tensors import TensorType, choose_order

# Takes the shapes of the tensors, and then the options.
Describe = Callable[..., Operation]
Tensors = Sequence[Tensor]


def get_operation(shapes: object, operation: Operation) -> Operation:
    """The `Describe` function whose only option is the operation."""
    return operation


def allocate_result(operation: Operation, tensors: Tensors) -> Tensor:
    inputs = find_types(tensors)
    shape = operation.get_shape(*(input.shape for input in inputs))
    order = choose_order(len(shape), [input.order for input in inputs])
    type = TensorType(operation.get_element(inputs[0].element), shape, order)
    return allocate_tensor(type, tensors[0].device)


class Call:
    """An operation on tensors of one signature."""

    def __init__(self, operation: Operation, tensors: Tensors) -> None:
        self.operation = operation
        source = write_source(operation.build_ir, find_types(tensors))
        has_data = all(x.numel() and not x.is_meta for x in tensors)
        self.plan = LaunchPlan.compile_source(source, tensors) if has_data else None

    def run(self, tensors: Tensors) -> Tensor:
        if self.plan:
            return self.plan.run(tensors)[0]
        # With an empty batch, the elements of a filter's gradient are empty sums.
        return allocate_result(self.operation, tensors).zero_()


def find_call(describe: Describe, tensors: Tensors, options: tuple[Any, ...]) -> Call:
    key = (describe, options, get_signature(tensors))
    try:
        call: Call | None = memo.get(key)
    except TypeError:
        # Options that contain lists are not hashable, but their operation is.
        operation = describe([tensor.shape for tensor in tensors], *options)
        return find_call(get_operation, tensors, (operation,))
    if call is None:
        operation = describe([tensor.shape for tensor in tensors], *options)
        call = memo[key] = Call(operation, tensors)
    return call
