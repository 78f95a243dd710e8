"""Scalar expressions in the body of a `conv.map`, and formulas written with them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial, reduce

from convc.ir import Map, Scalar


@dataclass(frozen=True, eq=False)
class Expression:
    """An `f32` or an `i1`. Each converts to the other where an op needs that."""

    body: Map
    scalar: Scalar

    def __add__(self, other: "Operand") -> "Expression":
        return apply_op("arith.addf", self, other)

    def __sub__(self, other: "Operand") -> "Expression":
        return apply_op("arith.subf", self, other)

    def __rsub__(self, other: "Operand") -> "Expression":
        return apply_op("arith.subf", other, self)

    def __mul__(self, other: "Operand") -> "Expression":
        return apply_op("arith.mulf", self, other)

    def __truediv__(self, other: "Operand") -> "Expression":
        return apply_op("arith.divf", self, other)

    def __rtruediv__(self, other: "Operand") -> "Expression":
        return apply_op("arith.divf", other, self)

    def __neg__(self) -> "Expression":
        return apply_op("arith.negf", self)

    __radd__ = __add__
    __rmul__ = __mul__


Operand = Expression | float
Formula = Callable[..., Expression]


def convert_to_float(body: Map, x: Operand) -> Scalar:
    if not isinstance(x, Expression):
        return body.add_constant(x)
    if x.scalar.type == "f32":
        return x.scalar
    return body.define_scalar(f"arith.uitofp {x.scalar.name} : i1 to f32", "f32")


def convert_to_boolean(x: Expression) -> Scalar:
    return x.scalar if x.scalar.type == "i1" else compare("une", x, 0).scalar


def get_body(operands: Sequence[Operand]) -> Map:
    return next(x.body for x in operands if isinstance(x, Expression))


def apply_op(op: str, *operands: Operand) -> Expression:
    body = get_body(operands)
    scalars = [convert_to_float(body, x) for x in operands]
    return Expression(body, body.add_op(op, *scalars))


def apply_logical_op(op: str, *operands: Expression) -> Expression:
    body = get_body(operands)
    return Expression(body, body.add_op(op, *map(convert_to_boolean, operands)))


def compare(predicate: str, *operands: Operand) -> Expression:
    body = get_body(operands)
    left, right = (convert_to_float(body, x).name for x in operands)
    text = f"arith.cmpf {predicate}, {left}, {right} : f32"
    return Expression(body, body.define_scalar(text, "i1"))


def select_value(condition: Expression, *choices: Operand) -> Expression:
    body = condition.body
    scalars = [convert_to_float(body, x) for x in choices]
    result = body.add_op("arith.select", convert_to_boolean(condition), *scalars)
    return Expression(body, result)


compute_abs = partial(apply_op, "math.absf")
compute_exp = partial(apply_op, "math.exp")
compute_log = partial(apply_op, "math.log")
compute_sqrt = partial(apply_op, "math.sqrt")
compute_rsqrt = partial(apply_op, "math.rsqrt")


def compute_sigmoid(x: Expression) -> Expression:
    return 1 / (1 + compute_exp(-x))


def compute_sign(x: Expression) -> Expression:
    return compare("ogt", x, 0) - compare("olt", x, 0)


def truncate_fraction(x: Expression) -> Expression:
    upper, lower = apply_op("math.ceil", x), apply_op("math.floor", x)
    return select_value(compare("olt", x, 0), upper, lower)


def evaluate_polynomial(x: Expression, coefficients: Sequence[float]) -> Expression:
    """`coefficients` start with the constant term."""
    *lower_terms, second, first = coefficients
    return reduce(lambda y, term: y * x + term, lower_terms[::-1], x * first + second)


def compute_expm1(x: Expression) -> Expression:
    # The subtraction cancels near 0, where Taylor's series is exact to f32.
    series = x * evaluate_polynomial(x, [1 / math.factorial(n) for n in range(1, 9)])
    return select_value(compare("olt", compute_abs(x), 0.5), series, compute_exp(x) - 1)


def compute_log1p(x: Expression) -> Expression:
    # 1 + x loses the low bits of a small x. log1p(x) is also 2 atanh(x / (2 + x)).
    y = x / (2 + x)
    series = y * evaluate_polynomial(y * y, [2 / n for n in range(1, 15, 2)])
    return select_value(compare("olt", compute_abs(x), 0.5), series, compute_log(1 + x))


def is_exponent_supported(exponent: float) -> bool:
    """exp(exponent * log(x)) would be much less accurate than a library's power."""
    return abs(exponent) <= 4 and float(2 * exponent).is_integer()


def compute_power(x: Expression, exponent: float) -> Expression:
    if exponent == 0:
        return Expression(x.body, x.body.add_constant(1))
    if exponent == -0.5:
        return compute_rsqrt(x)
    if exponent < 0:
        return 1 / compute_power(x, -exponent)
    factors = [x] * int(exponent) + ([compute_sqrt(x)] if exponent % 1 else [])
    return reduce(Expression.__mul__, factors)


def interpolate_linearly(
    start: Expression, end: Expression, weight: Operand
) -> Expression:
    """Is exact at both ends."""
    weight = Expression(start.body, convert_to_float(start.body, weight))
    difference = end - start
    return select_value(
        compare("olt", compute_abs(weight), 0.5),
        start + weight * difference,
        end - (1 - weight) * difference,
    )
