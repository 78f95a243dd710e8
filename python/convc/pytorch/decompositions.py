"""Decomposes ATen ops into those that regions support, where Inductor does not."""

import operator
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from torch import Tensor
from torch._dispatch.python import enable_python_dispatcher
from torch._inductor import config as inductor_config
from torch._inductor.decomposition import select_decomp_table
from torch.fx import Graph, GraphModule, Node, map_arg
from torch.fx.experimental.proxy_tensor import make_fx

from convc.pytorch.aten import (
    BOUNDARY_PADS,
    FLOATS,
    HALF_FLOATS,
    MAX_POOL_GRADIENTS,
    MAX_POOL_RANKS,
    aten,
)
from convc.pytorch.group_norm import compute_group_norm, compute_group_norm_gradients
from convc.pytorch.nodes import get_traced_values
from convc.runtime import ALIGNMENT

CAST = aten._to_copy.default
EVAL_BATCH_NORM = aten._native_batch_norm_legit_no_training.default
# Inductor decomposes these into index arithmetic, so that waits for the partition.
DEFERRED_OPS = {*BOUNDARY_PADS, *MAX_POOL_RANKS, *MAX_POOL_GRADIENTS}


def fold_batch_norms(
    statistics: Sequence[Tensor], epsilon: float
) -> tuple[Tensor, Tensor]:
    """Returns scale and shift. `statistics` is weights, biases, means, variances."""
    weight, bias, mean, variance = torch.cat(list(statistics)).float().view(4, -1)
    scale = weight / (variance + epsilon).sqrt()
    return scale, bias.addcmul(mean, scale, value=-1)


# Inductor would launch one kernel for each layer, but does not split a custom op.
torch.library.custom_op(
    "convc::fold_batch_norms", fold_batch_norms, mutates_args=()
).register_fake(fold_batch_norms)
FOLD = torch.ops.convc.fold_batch_norms.default


def split_convolution_gradient(gradient: Tensor, *arguments: Any) -> Any:
    *leading_arguments, mask = arguments
    if sum(mask) == 1 and not mask[2]:
        return NotImplemented

    def compute_gradient(index: int) -> Any:
        if index == 2:
            return gradient.sum([0, *range(2, gradient.dim())])
        single_mask = [other == index for other in range(3)]
        return aten.convolution_backward(gradient, *leading_arguments, single_mask)[
            index
        ]

    return tuple(compute_gradient(index) if mask[index] else None for index in range(3))


def pad_axis(tensor: Tensor, axis: int, low: int, high: int) -> Tensor:
    later_axes = tensor.dim() - 1 - axis % tensor.dim()
    return torch.constant_pad_nd(tensor, [0, 0] * later_axes + [low, high])


def compute_slice_gradient(
    gradient: Tensor, shape: Sequence[int], axis: int, start: int, end: int, step: int
) -> Tensor:
    axis %= gradient.dim()
    if step != 1:
        gradient = pad_axis(gradient.unsqueeze(axis + 1), axis + 1, 0, step - 1)
        gradient = gradient.flatten(axis, axis + 1)
    size = shape[axis]
    low: Any = (
        torch.sym_max(start + size, 0) if start < 0 else torch.sym_min(start, size)
    )
    return pad_axis(gradient, axis, low, size - low - gradient.shape[axis])


def compute_select_gradient(
    gradient: Tensor, shape: Sequence[int], axis: int, index: int
) -> Tensor:
    return compute_slice_gradient(gradient.unsqueeze(axis), shape, axis, index, 0, 1)


def compute_padding_gradient(
    mode: str, gradient: Tensor, input: Tensor, padding: Sequence[int]
) -> Any:
    """Adds the gradient of each border to the elements that the border copies."""
    if any(amount < 0 for amount in padding):
        op = getattr(aten, f"{mode}_pad{len(padding) // 2}d_backward").default
        decomposition: Any = select_decomp_table().get(op, lambda *_: NotImplemented)
        return decomposition(gradient, input, padding)
    total = gradient.to(torch.promote_types(gradient.dtype, torch.float32))
    for index in range(len(padding) // 2):
        axis, (low, high) = -1 - index, padding[2 * index : 2 * index + 2]
        size = input.shape[axis]
        before, total, after = total.split([low, size, high], axis)
        for border, amount, is_high in [(before, low, False), (after, high, True)]:
            if amount == 0:
                continue
            if mode == "reflection":
                border, amounts = border.flip(axis), (1, size - amount - 1)
            else:
                border, amounts = border.sum(axis, keepdim=True), (0, size - 1)
            total = total + pad_axis(border, axis, *amounts[:: -1 if is_high else 1])
    return total.to(gradient.dtype)


def get_decompositions() -> dict[Any, Callable[..., Any]]:
    table = dict(select_decomp_table())

    def decompose_batch_norm(input: Tensor, *arguments: Any) -> Any:
        *statistics, _, epsilon = arguments
        default_result, *saved = table[EVAL_BATCH_NORM](input, *arguments)
        if any(x is None or x.dtype not in FLOATS for x in (input, *statistics)):
            return default_result, *saved
        shape = (-1, *[1] * (input.dim() - 2))
        scale, shift = (x.view(shape) for x in FOLD(statistics, epsilon))
        return (input.float() * scale + shift).to(input.dtype), *saved

    def decompose_cast(input: Tensor, **options: Any) -> Any:
        # PyTorch 2.11 merges consecutive casts even when it should emulate them.
        if inductor_config.emulate_precision_casts and input.dtype in HALF_FLOATS:
            input = input * 1
        return table[CAST](input, **options)

    return {op: x for op, x in table.items() if op not in DEFERRED_OPS} | {
        CAST: decompose_cast,
        EVAL_BATCH_NORM: decompose_batch_norm,
        aten.convolution_backward.default: split_convolution_gradient,
        aten.native_group_norm.default: compute_group_norm,
        aten.native_group_norm_backward.default: compute_group_norm_gradients,
        aten.slice_backward.default: compute_slice_gradient,
        aten.select_backward.default: compute_select_gradient,
        **torch._decomp.get_decompositions([aten.glu]),
        **{
            getattr(aten, f"{name}_pad{rank}d_backward").default: partial(
                compute_padding_gradient, name
            )
            for name in ("reflection", "replication")
            for rank in (1, 2, 3)
        },
    }


def decompose_node(node: Node, table: dict[Any, Callable[..., Any]]) -> None:
    graph, inputs = node.graph, node.all_input_nodes
    op: Any = node.target

    def call_op(*values: Any) -> Any:
        mapping = dict(zip(inputs, values, strict=True))
        return op(*map_arg(node.args, mapping.get), **map_arg(node.kwargs, mapping.get))

    values = get_traced_values(inputs)
    with values[0].fake_mode, enable_python_dispatcher():
        traced = make_fx(call_op, table)(*values).graph
    placeholders = traced.find_nodes(op="placeholder")
    with graph.inserting_before(node):
        result: Any = graph.graph_copy(
            traced, dict(zip(placeholders, inputs, strict=True))
        )
    if isinstance(result, Node):
        node.replace_all_uses_with(result)
    for user in list(node.users):
        user.replace_all_uses_with(result[user.args[1]])
        graph.erase_node(user)
    graph.erase_node(node)


def decompose_deferred_ops(module: GraphModule) -> None:
    """Gives Inductor the ops that no region took in the form that it expects."""
    table = select_decomp_table()
    for inner in module.modules():
        if isinstance(inner, GraphModule):
            for node in list(inner.graph.nodes):
                if node.target in DEFERRED_OPS and node.target in table:
                    decompose_node(node, table)
            inner.recompile()


def merge_folds(graph: Graph) -> None:
    """Merges the folds of all batch norms, since each call repeats them."""
    batches: dict[object, list[Node]] = defaultdict(list)
    for node in graph.find_nodes(op="call_function", target=FOLD):
        scale = node.meta["val"][0]
        reads_only_inputs = all(x.op == "placeholder" for x in node.all_input_nodes)
        # Each layer's slice of the result must start at an aligned address.
        size = scale.shape[0]
        if reads_only_inputs and isinstance(size, int) and size * 4 % ALIGNMENT == 0:
            dtypes = tuple(x.meta["val"].dtype for x in node.args[0])
            batches[scale.device, dtypes, node.args[1]].append(node)

    for nodes in batches.values():
        statistics = [node.args[0][kind] for kind in range(4) for node in nodes]  # type: ignore[index]
        with graph.inserting_before(nodes[0]):
            merged = graph.call_function(FOLD, (statistics, nodes[0].args[1]))
            parts = [graph.call_function(operator.getitem, (merged, i)) for i in (0, 1)]
        start = 0
        for node in nodes:
            end = start + node.meta["val"][0].shape[0]
            for user in list(node.users):
                user.target = aten.slice.Tensor
                user.args = (parts[user.args[1]], 0, start, end)  # type: ignore[index]
            graph.erase_node(node)
            start = end


# A cached graph may call this, and a cache hit imports none of the graph passes.
@torch.library.custom_op("convc::resolve_negation", mutates_args=())
def resolve_negation(input: Tensor) -> Tensor:
    return input.clone()


resolve_negation.register_fake(lambda input: input.clone())
