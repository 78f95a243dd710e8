"""Chooses the memory order of the tensors that leave a region."""

import math
from collections.abc import Iterable
from typing import Any

import torch
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq
from torch.multiprocessing.reductions import StorageWeakRef

from convc.pytorch import aten
from convc.pytorch.nodes import get_name, get_tensor, is_getitem
from convc.tensors import Ints, find_order, get_channels_last, get_row_major

ops = torch.ops.aten


def depends_on_strides(node: Node) -> bool:
    name = get_name(node)
    return node.target is ops.view.dtype or any(
        word in name for word in ("stride", "view_as_complex", "resize")
    )


def find_storages(nodes: Iterable[Node]) -> set[StorageWeakRef]:
    tensors = [get_tensor(node) for node in nodes if isinstance(node, Node)]
    return {StorageWeakRef(x.untyped_storage()) for x in tensors if x is not None}


def find_fixed_layouts(graph: Graph, nodes: list[Node]) -> set[Node]:
    """Returns those of `nodes` that must keep their eager strides."""
    output = graph.output_node()
    results: Any = output.args[0]
    # The other results are saved tensors, whose strides the backward graph adopts.
    indices = output.meta.get("user_visible_output_idxs", range(len(results)))
    visible = {results[index] for index in indices}
    storages = find_storages(visible)
    # Autograd rebuilds results that are views from their base, with eager strides.
    saved = [node for node in results if isinstance(node, Node) and node not in visible]
    has_bases = storages & find_storages(saved)
    # PyTorch 2.11 specialises the backward graph for the first call's changed strides.
    has_dynamic_strides = any(
        isinstance(stride, torch.SymInt)
        for tensor in map(get_tensor, saved)
        if tensor is not None
        for stride in tensor.stride()
    )
    if has_bases or has_dynamic_strides or any(map(depends_on_strides, graph.nodes)):
        return set(nodes)
    return {node for node in nodes if find_storages([node]) & storages}


def reshape_order(
    order: Ints, input: torch.Tensor, result: torch.Tensor
) -> Ints | None:
    """Keeps the innermost axis innermost, if the reshape preserves it."""

    def describe_axis(tensor: torch.Tensor, axis: int) -> tuple[Any, Any]:
        return math.prod(tensor.shape[:axis]), tensor.shape[axis]

    axes = get_row_major(result.dim())
    for axis in reversed(axes):
        pair = describe_axis(input, order[-1]), describe_axis(result, axis)
        if statically_known_true(sym_eq(*pair)):
            return (*axes[:axis], *axes[axis + 1 :], axis)
    return None


def propagate_order(node: Node, orders: dict[Node, Ints]) -> Ints | None:
    """Returns the order that `node` has if convolutions' results are channels-last."""
    result, op = get_tensor(node), node.all_input_nodes[0] if is_getitem(node) else node
    if result is None or result.dim() == 0:
        return None
    is_filter = op.target is ops.convolution_backward.default and node.args[1] == 1
    if op.target in aten.LINEAR_OPS or (op.target in aten.WINDOW_OPS and not is_filter):
        return get_channels_last(result.dim())
    if is_filter or op.target not in aten.TENSOR_OPS:
        return None
    for input in filter(orders.__contains__, op.all_input_nodes):
        order, operand = orders[input], input.meta["val"]
        if op.target is ops.permute.default:
            axes = [axis % len(order) for axis in aten.get_arguments(op)[1]]
            return tuple(map(axes.index, order))
        if op.target in aten.ALIASES and statically_known_true(
            operand.numel() == result.numel()
        ):
            return reshape_order(order, operand, result)
        if len(order) == result.dim():
            return order
    return None


def choose_orders(graph: Graph, outputs: list[Node]) -> dict[Node, Ints]:
    """Inductor's kernels propagate the orders to the next region."""
    orders: dict[Node, Ints] = {}
    for node in graph.nodes:
        if order := propagate_order(node, orders):
            orders[node] = order
    fixed_nodes = find_fixed_layouts(graph, outputs)

    def choose_order(node: Node) -> Ints:
        tensor = node.meta["val"]
        if node not in fixed_nodes:
            if node in orders:
                return orders[node]
            if any(user.target in aten.WINDOW_OPS for user in node.users):
                return get_channels_last(tensor.dim())
        return find_order(tensor.shape, tensor.stride())

    return {node: choose_order(node) for node in outputs}
