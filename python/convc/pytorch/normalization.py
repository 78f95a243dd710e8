"""Rewrites the ops of an ATen graph that would needlessly split a region."""

import torch
from torch import Tensor
from torch.fx import Graph
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

from convc.pytorch import aten
from convc.pytorch.nodes import get_traced_values, is_getitem
from convc.pytorch.sizes import replace_size_queries

ops = torch.ops.aten


def is_equal(first: object, second: object) -> bool:
    return statically_known_true(sym_eq(first, second))


def is_row_major(tensor: Tensor) -> bool:
    """Unlike `is_contiguous`, this adds no guard on a dynamic size."""
    stride: int = 1
    for axis in reversed(range(tensor.dim())):
        if not (
            is_equal(tensor.shape[axis], 1) or is_equal(tensor.stride(axis), stride)
        ):
            return False
        stride *= tensor.shape[axis]
    return True


def is_reshape(base: Tensor, view: Tensor) -> bool:
    """Whether `view`, which has the storage of `base`, is a reshape of it."""
    return (
        is_row_major(base)
        and is_row_major(view)
        and is_equal(base.numel(), view.numel())
        and is_equal(base.storage_offset(), view.storage_offset())
    )


def replace_strided_views(graph: Graph) -> None:
    """A global average pool uses `as_strided` to set the strides of axes of size 1."""
    for node in graph.find_nodes(op="call_function", target=ops.as_strided.default):
        base, shape, *_ = aten.get_arguments(node)
        if is_reshape(base.meta["val"], node.meta["val"]):
            node.target, node.args, node.kwargs = ops.view.default, (base, shape), {}
    # This is the gradient of such a view.
    scatter = ops.as_strided_scatter.default
    for node in graph.find_nodes(op="call_function", target=scatter):
        base, source, *layout = aten.get_arguments(node)
        tensor = base.meta["val"]
        layout = get_traced_values(layout)
        if tensor.dim() == 1 and is_reshape(tensor, tensor.as_strided(*layout)):
            node.target, node.args, node.kwargs = (
                ops.view.default,
                (source, [-1]),
                {},
            )


def resolve_negated_views(graph: Graph) -> None:
    """Tracing clones a negated view, but Inductor's clone ignores the negative bit."""
    for node in graph.find_nodes(op="call_function", target=ops.clone.default):
        if node.all_input_nodes[0].meta["val"].is_neg():
            node.target, node.kwargs = torch.ops.convc.resolve_negation.default, {}


def normalize_graph(graph: Graph) -> None:
    replace_strided_views(graph)
    replace_size_queries(graph)
    graph.eliminate_dead_code()


def remove_pool_indices(graph: Graph) -> None:
    """Makes the gradients of max pools in a joint graph read only the pools' inputs."""
    for node in graph.nodes:
        if node.target not in aten.MAX_POOL_GRADIENTS:
            continue
        gradient, input, *_, indices = aten.get_arguments(node)
        pool = indices.args[0] if is_getitem(indices) else indices
        if (
            pool.target in aten.MAX_POOL_RANKS
            and pool.args[0] is input
            and input.meta["val"].dtype in aten.FLOATS
        ):
            _, window, *options = aten.get_arguments(pool)
            window = list(window) * (aten.MAX_POOL_RANKS[pool.target] // len(window))
            node.target, node.kwargs = aten.MAX_POOL_BACKWARD, {}
            node.args = (gradient, input, window, *options)
    graph.eliminate_dead_code()
