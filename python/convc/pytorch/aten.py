"""The ATen ops that the back end supports, and their lowerings.

A lowering takes all arguments of the op's schema. A widening cast emits no op, since
maps and reductions read any float type; so a `Value` may be narrower than its node.
"""

import math
import operator
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch._inductor import inductor_prims
from torch.fx import Node

from convc import arguments
from convc.frontend import maps, reductions, scalars, views
from convc.frontend.linear import multiply_matrices
from convc.frontend.scalars import Expression, Formula, Operand, apply_op
from convc.ir import Function, Value
from convc.operations import Convolution
from convc.tensors import find_element, is_float

aten, prims = torch.ops.aten, torch.ops.prims

HALF_FLOATS = (torch.float16, torch.bfloat16)
FLOATS = (*HALF_FLOATS, torch.float32)
Ints = Sequence[int]
Lowerings = dict[Any, Callable[..., Any]]


class Context(NamedTuple):
    """What a lowering needs beside the op's arguments."""

    function: Function
    # The type of the op's result.
    element: str
    allow_linear_tf32: bool


def compute_max_pool_gradient(
    gradient: Tensor,
    input: Tensor,
    window: Ints,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    ceil_mode: bool,
) -> Tensor:
    """Takes no indices, so the forward graph saves none."""
    name = f"max_pool{len(window)}d_with_indices"
    options = window, stride, padding, dilation, ceil_mode
    _, indices = getattr(aten, name)(input, *options)
    result = getattr(aten, f"{name}_backward")(gradient, input, *options, indices)
    return torch.empty_like(input).copy_(result)


torch.library.custom_op(
    "convc::max_pool_backward", compute_max_pool_gradient, mutates_args=()
).register_fake(lambda gradient, input, *_: torch.empty_like(input))
MAX_POOL_BACKWARD = torch.ops.convc.max_pool_backward.default


def build_convolution(
    x: Value,
    w: Value,
    bias: Value | None,
    stride: Ints,
    padding: Ints,
    dilation: Ints,
    transposed: bool,
    output_padding: Ints,
    groups: int,
) -> Value:
    shapes, rank = [x.shape, w.shape], len(w.shape) - 2
    if transposed:
        operation = arguments.describe_transposed_convolution(
            shapes, rank, stride, padding, output_padding, groups, dilation
        )
    else:
        operation = arguments.describe_convolution(
            shapes, rank, stride, padding, dilation, groups
        )
    return operation.build_ir(x, w, bias)


def build_convolution_gradient(
    dy: Value, x: Value, w: Value, *options: Any
) -> list[Value | None]:
    """The output mask in `options` selects the gradient of either `x` or `w`."""
    _, stride, padding, dilation, transposed, _, groups, mask = options
    if mask[0]:
        direction = "forward" if transposed else "backward_data"
        size, operands = x.shape[2:], (dy, w)
    else:
        direction = "backward_weights"
        size, operands = w.shape[2:], (dy, x) if transposed else (x, dy)
    lists = (arguments.expand("", x, len(size), 0) for x in (stride, padding, dilation))
    result = Convolution._make((direction, size, *lists, groups)).build_ir(*operands)
    return [result if is_selected else None for is_selected in mask]


def build_max_pool(rank: int, x: Value, *options: Any) -> list[Value | None]:
    return [arguments.describe_pool([x.shape], rank, "max", *options).build_ir(x), None]


def build_max_gradient(dy: Value, x: Value, window: Ints, *options: Any) -> Value:
    pool = arguments.describe_pool([x.shape], len(window), "max", window, *options)
    return pool.build_ir(x, dy)


def build_average_pool(rank: int, x: Value, *options: Any) -> Value:
    return arguments.describe_average_pool([x.shape], rank, *options).build_ir(x)


def build_average_gradient(rank: int, dy: Value, x: Value, *options: Any) -> Value:
    return arguments.describe_average_pool([x.shape], rank, *options).build_ir(x, dy)


MAX_POOL_RANKS = {
    aten.max_pool2d_with_indices.default: 2,
    aten.max_pool3d_with_indices.default: 3,
}
MAX_POOL_GRADIENTS = (
    aten.max_pool2d_with_indices_backward.default,
    aten.max_pool3d_with_indices_backward.default,
)
# Their operands have the result's type.
WINDOW_OPS: Lowerings = {
    aten.convolution.default: build_convolution,
    aten.convolution_backward.default: build_convolution_gradient,
    **{op: partial(build_max_pool, rank) for op, rank in MAX_POOL_RANKS.items()},
    MAX_POOL_BACKWARD: build_max_gradient,
    aten.avg_pool2d.default: partial(build_average_pool, 2),
    aten.avg_pool3d.default: partial(build_average_pool, 3),
    aten.avg_pool2d_backward.default: partial(build_average_gradient, 2),
    aten.avg_pool3d_backward.default: partial(build_average_gradient, 3),
}


def scale_operand(x: Any, factor: float) -> Any:
    return x if factor == 1 else x * factor


def build_product(context: Context, *matrices: Value) -> Value:
    left, right = (maps.convert_element(x, context.element) for x in matrices)
    return multiply_matrices(left, right, context.allow_linear_tf32)


def build_product_with_bias(
    context: Context, bias: Value, left: Value, right: Value, beta: float, alpha: float
) -> Value:
    def add_bias(product: Expression, bias: Expression) -> Any:
        product = scale_operand(product, alpha)
        # With beta=0, NaN in the bias does not propagate.
        return product + scale_operand(bias, beta) if beta else product

    product = build_product(context, left, right)
    return maps.apply_formula(add_bias, [product, bias], context.element)


LINEAR_OPS: Lowerings = {
    aten.mm.default: build_product,
    aten.addmm.default: build_product_with_bias,
}


def add_operands(x: Operand, y: Operand, alpha: float) -> Expression:
    return apply_op("arith.addf", x, scale_operand(y, alpha))


def subtract_operands(x: Operand, y: Operand, alpha: float) -> Expression:
    return apply_op("arith.subf", x, scale_operand(y, alpha))


SCALAR_OPS = {
    "mul.Tensor mul.Scalar": "arith.mulf",
    "div.Tensor div.Scalar true_divide.Tensor": "arith.divf",
    "neg.default": "arith.negf",
    "maximum.default clamp_min.default clamp_min.Tensor": "arith.maximumf",
    "minimum.default clamp_max.default clamp_max.Tensor": "arith.minimumf",
    "abs.default": "math.absf",
    "round.default": "math.roundeven",
    **{
        f"{name}.default": f"math.{name}"
        for name in [
            "exp",
            "exp2",
            "log",
            "tanh",
            "erf",
            "sqrt",
            "rsqrt",
            "floor",
            "ceil",
        ]
    },
}
LOGICAL_OPS = {
    f"logical_{name}.default bitwise_{name}.Tensor": f"arith.{name}i"
    for name in ("and", "or", "xor")
}
PREDICATES = {f"{name}.Scalar": f"o{name}" for name in ("gt", "ge", "lt", "le", "eq")}
PREDICATES["ne.Scalar"] = "une"
# Inductor has already decomposed the activations and their gradients into these.
FORMULAS: dict[str, Formula] = {
    **{names: partial(apply_op, op) for names, op in SCALAR_OPS.items()},
    **{x: partial(scalars.apply_logical_op, op) for x, op in LOGICAL_OPS.items()},
    **{x: partial(scalars.compare, predicate) for x, predicate in PREDICATES.items()},
    "add.Tensor add.Scalar": add_operands,
    "sub.Tensor sub.Scalar": subtract_operands,
    "addcmul.default": lambda x, y, z, factor: add_operands(x, y * z, factor),
    "addcdiv.default": lambda x, y, z, factor: add_operands(x, y / z, factor),
    "lerp.Scalar lerp.Tensor": scalars.interpolate_linearly,
    "where.self": scalars.select_value,
    "logical_not.default bitwise_not.default": lambda x: scalars.compare("oeq", x, 0),
    "isnan.default": lambda x: scalars.compare("uno", x, x),
    "isinf.default": lambda x: scalars.compare("oeq", scalars.compute_abs(x), math.inf),
    "relu.default": lambda x: apply_op("arith.maximumf", x, 0),
    "reciprocal.default": lambda x: 1 / x,
    "sigmoid.default": scalars.compute_sigmoid,
    "sign.default": scalars.compute_sign,
    "trunc.default": scalars.truncate_fraction,
    "expm1.default": scalars.compute_expm1,
    "log1p.default": scalars.compute_log1p,
    "log2.default": lambda x: scalars.compute_log(x) * math.log2(math.e),
    "log10.default": lambda x: scalars.compute_log(x) * math.log10(math.e),
    "pow.Tensor_Scalar": scalars.compute_power,
}


def index_by_overload(table: dict[str, Callable[..., Any]]) -> Lowerings:
    """Each key of `table` lists names of ATen overloads."""
    return {
        operator.attrgetter(name)(aten): lowering
        for names, lowering in table.items()
        for name in names.split()
    }


ELEMENTWISE_OPS = index_by_overload(FORMULAS)
ELEMENTWISE_OPS[inductor_prims.fma] = partial(apply_op, "math.fma")


def build_reduction(
    kind: str,
    context: Context,
    x: Value,
    axes: Ints | None = None,
    keepdim: bool = False,
    dtype: torch.dtype | None = None,
) -> Value:
    if dtype:
        x = build_cast(context, x)
    return reductions.reduce_axes(kind, x, axes or None, keepdim, context.element)


def build_total(kind: str, context: Context, x: Value, dtype: Any = None) -> Value:
    return build_reduction(kind, context, x, dtype=dtype)


def build_minimum(context: Context, x: Value, *options: Any) -> Value:
    negated = maps.apply_formula(operator.neg, [x], x.dtype)
    maximum = build_reduction("max", context, negated, *options)
    return maps.apply_formula(operator.neg, [maximum], context.element)


def build_variance(
    context: Context, x: Value, axes: Ints | None, correction: Any, keepdim: bool
) -> Value:
    correction = 1 if correction is None else correction
    element = context.element
    return reductions.compute_variance(x, axes or None, keepdim, correction, element)


def build_moments(
    context: Context, x: Value, axes: Ints | None, correction: Any, keepdim: bool
) -> list[Value]:
    variance = build_variance(context, x, axes, correction, keepdim)
    return [variance, build_reduction("mean", context, x, axes, keepdim)]


REDUCTIONS = index_by_overload(
    {
        "sum.dim_IntList": partial(build_reduction, "sum"),
        "sum.default": partial(build_total, "sum"),
        "mean.dim": partial(build_reduction, "mean"),
        "mean.default": partial(build_total, "mean"),
        "amax.default max.default": partial(build_reduction, "max"),
        "amin.default min.default": build_minimum,
        "var.correction": build_variance,
        "var_mean.correction": build_moments,
    }
)


def build_expansion(x: Value, sizes: Ints, *_: object) -> Value:
    pairs = zip(x.expand_rank(len(sizes)).shape, sizes, strict=True)
    return maps.broadcast_tensor(x, tuple(x if y == -1 else y for x, y in pairs))


def build_even_split(x: Value, size: int, axis: int) -> list[Value]:
    return views.split_axis(x, [size] * math.ceil(x.shape[axis] / size), axis)


# In PyTorch, the results share the memory of the first argument.
ALIASES = index_by_overload(
    {
        "view.default _unsafe_view.default reshape.default": views.reshape_tensor,
        "unsqueeze.default": views.insert_axis,
        "squeeze.default squeeze.dims": views.remove_axes,
        "squeeze.dim": lambda x, axis: views.remove_axes(x, [axis]),
        "permute.default": lambda x, axes: x.permute(
            tuple(y % len(axes) for y in axes)
        ),
        "expand.default": build_expansion,
        "slice.Tensor": views.slice_axis,
        "select.int": views.select_index,
        "split.Tensor": build_even_split,
        "split_with_sizes.default": views.split_axis,
        "unbind.int": lambda x, axis: [
            views.select_index(x, axis, index) for index in range(x.shape[axis])
        ],
        "alias.default": lambda x: x,
    }
)


def build_cast(context: Context, x: Value, *_: object) -> Value:
    if context.element == "f32" and is_float(x.dtype):
        return x
    return maps.convert_element(x, context.element)


def split_padding(x: Value, padding: Ints) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """PyTorch lists the low and the high amount of each axis, from the last axis."""
    amounts = (0,) * (2 * len(x.shape) - len(padding)) + tuple(reversed(padding))
    return amounts[1::2], amounts[::2]


def build_constant_padding(
    context: Context, x: Value, padding: Ints, number: float
) -> Value:
    if number != 0:
        x = maps.convert_element(x, context.element)
    return views.pad_with_constant(x, *split_padding(x, padding), number)


def build_padding(mode: str, context: Context, x: Value, padding: Ints) -> Value:
    return views.pad_tensor(x, mode, *split_padding(x, padding))


BOUNDARY_PADS: Lowerings = {
    getattr(aten, f"{name}_pad{rank}d").default: partial(build_padding, mode)
    for name, mode in [("reflection", "reflect"), ("replication", "replicate")]
    for rank in (1, 2, 3)
}
CAST = prims.convert_element_type.default
# Each element of the result is an element of an operand, or a constant.
COPIES: Lowerings = {
    CAST: build_cast,
    aten.clone.default: lambda context, x, *_: x,
    aten.copy.default: lambda context, x, y, *_: maps.broadcast_tensor(
        build_cast(context, y), x.shape
    ),
    aten.cat.default: lambda context, parts, axis: views.concatenate_tensors(
        parts, axis, context.element
    ),
    aten.slice_scatter.default: lambda context, x, y, axis, start, *_: (
        views.replace_slice(x, y, axis, start, context.element)
    ),
    aten.select_scatter.default: lambda context, x, y, axis, index: views.replace_slice(
        x, views.insert_axis(y, axis), axis, index, context.element
    ),
    aten.repeat.default: lambda context, x, counts: views.repeat_tensor(x, counts),
    prims.rev.default: lambda context, x, axes: views.flip_axes(x, axes),
    aten.constant_pad_nd.default: build_constant_padding,
    **BOUNDARY_PADS,
}


def build_constant(context: Context, shape: Ints, number: float, *_: object) -> Value:
    return maps.fill_tensor(context.function, tuple(shape), number, context.element)


CONSTANTS: Lowerings = {
    aten.full.default: build_constant,
    aten.scalar_tensor.default: lambda context, x, *_: build_constant(context, (), x),
}
# With dynamic shapes, they compute such floats as the reciprocal of a size.
NUMBER_OPS = (
    *(operator.add, operator.sub, operator.mul, operator.truediv),
    *(operator.neg, operator.pow, torch.sym_float),
)
CONTEXT_OPS = LINEAR_OPS | REDUCTIONS | COPIES | CONSTANTS
TENSOR_OPS = {*WINDOW_OPS, *ELEMENTWISE_OPS, *ALIASES, *CONTEXT_OPS}


def get_element(dtype: torch.dtype) -> str:
    return maps.BOOLEAN if dtype == torch.bool else find_element(dtype)


def get_arguments(node: Node) -> list[Any]:
    """Returns the arguments in the schema's order, including defaults."""
    schema: Any = getattr(node.target, "_schema", None)
    remaining = schema.arguments[len(node.args) :] if schema else []
    return [*node.args, *(node.kwargs.get(x.name, x.default_value) for x in remaining)]


def build_op(op: Any, operands: Sequence[Any], context: Context) -> Any:
    """Returns a `Value`, a list of them or a number, as `op` does."""
    element = context.element
    if op in WINDOW_OPS:
        convert = partial(maps.convert_element, element=element)
        return WINDOW_OPS[op](
            *(convert(x) if isinstance(x, Value) else x for x in operands)
        )
    if op in ELEMENTWISE_OPS:
        return maps.apply_formula(ELEMENTWISE_OPS[op], operands, element)
    if op in CONTEXT_OPS:
        return CONTEXT_OPS[op](context, *operands)
    return ALIASES.get(op, op)(*operands)
