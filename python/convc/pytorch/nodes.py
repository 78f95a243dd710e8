"""Queries on the nodes of a traced ATen graph."""

import operator
from typing import Any

import torch
from torch import Tensor
from torch._functorch.partitioners import _size_of
from torch.fx import Node

from convc.pytorch import aten


def get_name(node: Node) -> str:
    name = getattr(node.target, "__name__", "").partition(".")[0]
    return "max_pool" if node.target in aten.MAX_POOL_RANKS else name


def is_window_op(node: Node) -> bool:
    """Whether `node` is any of PyTorch's convolutions and pools."""
    name = get_name(node)
    return node.target in aten.WINDOW_OPS or (
        getattr(node.target, "namespace", None) in ("aten", "prims")
        and ("convolution" in name or "pool" in name)
    )


def is_getitem(node: Node) -> bool:
    return node.target is operator.getitem


def is_mutated(node: Node) -> bool:
    """Whether `node` is an input that its graph updates in place."""
    copies = (x for x in node.users if x.target is torch.ops.aten.copy_.default)
    return any(copy.args[0] is node for copy in copies)


def get_tensor(node: Node) -> Tensor | None:
    value = node.meta.get("val")
    return value if isinstance(value, Tensor) else None


def get_results(node: Node) -> list[Tensor]:
    """Returns the tensor of `node`, or those of its tuple that are used."""
    nodes = [node] if get_tensor(node) is not None else filter(is_getitem, node.users)
    return [x for x in map(get_tensor, nodes) if x is not None]


def estimate_bytes(node: Node) -> int | None:
    """Returns None if `node` is no tensor. Dynamic sizes count as first traced."""
    return None if get_tensor(node) is None else int(_size_of(node))


def get_traced_values(arguments: Any) -> Any:
    return torch.fx.map_arg(arguments, lambda node: node.meta["val"])


def format_op(node: Node) -> str:
    tensors = map(get_tensor, node.all_input_nodes)
    shapes = [str(list(tensor.shape)) for tensor in tensors if tensor is not None]
    return f"{get_name(node)}({', '.join(shapes)})"
