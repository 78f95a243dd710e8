"""Elementwise operations on tensors, as one `conv.map` each."""

from collections.abc import Sequence

import numpy as np

from convc.frontend.scalars import (
    Expression,
    Formula,
    convert_to_boolean,
    convert_to_float,
)
from convc.ir import Function, Map, Value
from convc.tensors import Ints

# The element type of boolean tensors, whose elements are 0 or 1.
BOOLEAN = "i8"


def read_operand(body: Map, value: Value) -> Expression:
    scalar = body.read_operand(value)
    if value.dtype == BOOLEAN:
        zero = body.define_scalar("arith.constant 0 : i32", "i32")
        text = f"arith.cmpi ne, {scalar.name}, {zero.name} : i32"
        scalar = body.define_scalar(text, "i1")
    return Expression(body, scalar)


def yield_result(result: Expression, element: str) -> Value:
    body = result.body
    if element != BOOLEAN:
        return body.yield_result(convert_to_float(body, result), element)
    text = f"arith.extui {convert_to_boolean(result).name} : i1 to i32"
    return body.yield_result(body.define_scalar(text, "i32"), element)


def apply_formula(formula: Formula, arguments: Sequence[object], element: str) -> Value:
    """Calls `formula` with an `Expression` for each `Value`. The values broadcast."""
    values = [x for x in arguments if isinstance(x, Value)]
    body = Map(values[0].function, np.broadcast_shapes(*(x.shape for x in values)))
    operands = [read_operand(body, x) if isinstance(x, Value) else x for x in arguments]
    return yield_result(formula(*operands), element)


def convert_element(value: Value, element: str) -> Value:
    if value.dtype == element:
        return value
    return apply_formula(lambda x: x, [value], element)


def fill_tensor(function: Function, shape: Ints, number: float, element: str) -> Value:
    body = Map(function, shape)
    return yield_result(Expression(body, body.add_constant(number)), element)


def broadcast_tensor(value: Value, shape: Ints) -> Value:
    value = value.expand_rank(len(shape))
    if value.shape == shape:
        return value
    body = Map(value.function, shape)
    result = body.yield_result(body.read_operand(value), value.dtype)
    value.function.broadcasts.add(result)
    return result
