"""Traces Python functions to MLIR."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from convc import arrays
from convc.errors import InputError, UnsupportedError
from convc.functional import is_pytorch
from convc.ir import Value, write_source
from convc.tensors import Ints, TensorType


class TracedSource(str):
    """MLIR text, with the memory order of each tensor that it was traced on."""

    orders: tuple[Ints, ...]


def find_type(tensor: Any) -> TensorType:
    if is_pytorch(tensor):
        from convc.pytorch import launch

        return launch.find_types([tensor])[0]
    return arrays.borrow(tensor).type


def call_on_values(function: Callable[..., Any], *values: Value) -> Sequence[Value]:
    try:
        returned = function(*values)
    except (TypeError, AttributeError, InputError) as error:
        # Other libraries reject a Value in their own ways, but all name its type.
        if not re.search(r"\bValue\b", str(error)):
            raise
        if isinstance(error, InputError):
            raise UnsupportedError(
                "the traced function uses a captured array or a compiled Module; pass "
                "every array as an argument of convc.trace, and call convc's functions"
            ) from error
        if hasattr(function, "named_parameters"):
            raise UnsupportedError(
                f"convc.trace cannot trace {type(function).__name__}, a "
                "torch.nn.Module; use torch.compile with backend=convc.pytorch.backend"
            ) from error
        raise UnsupportedError(
            "convc.trace supports only convc's convolutions and pools, but the traced "
            f"function applies arithmetic or another operation to a tensor: {error}"
        ) from error
    results = returned if isinstance(returned, (tuple, list)) else [returned]
    if not results or not all(isinstance(result, Value) for result in results):
        types = ", ".join(type(result).__name__ for result in results)
        raise InputError(
            "the traced function must return tensors that are computed from its "
            f"arguments, not ({types})"
        )
    return results


def trace(function: Callable[..., Any], *tensors: Any) -> str:
    """The MLIR of a function that calls convc's, for tensors like these."""
    types = [find_type(tensor) for tensor in tensors]
    source = TracedSource(write_source(partial(call_on_values, function), types).text)
    source.orders = tuple(type.order for type in types)
    return source
