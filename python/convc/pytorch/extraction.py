"""Replaces the regions of an ATen graph by calls of `convc::region`."""

import operator
from collections.abc import Iterable, Sequence
from typing import Any

import torch
from torch._inductor import compile_fx
from torch._inductor.fx_passes.post_grad import view_to_reshape
from torch._inductor.pattern_matcher import stable_topological_sort
from torch.fx import GraphModule, Node

from convc.pytorch import aten
from convc.pytorch.decompositions import decompose_deferred_ops, merge_folds
from convc.pytorch.launch import find_types
from convc.pytorch.layouts import choose_orders
from convc.pytorch.manifest import Manifest, RegionCall
from convc.pytorch.memory import split_region
from convc.pytorch.nodes import (
    format_op,
    get_results,
    get_tensor,
    is_getitem,
    is_mutated,
    is_window_op,
)
from convc.pytorch.normalization import normalize_graph, resolve_negated_views
from convc.pytorch.partition import Partition
from convc.pytorch.regions import REGION, view_booleans_as_bytes
from convc.pytorch.serialization import Output, Subgraph, serialize_subgraph
from convc.pytorch.sizes import Sizes
from convc.pytorch.updates import merge_input_updates
from convc.tensors import Ints


def find_constant_filters(nodes: Iterable[Node]) -> set[Node]:
    filters = set()
    for node in nodes:
        if node.target is aten.aten.convolution.default:
            weight: Any = node.args[1]
            filters.add(weight.args[0] if weight.target is aten.CAST else weight)
    # A graph that mutates an input increments its version before the regions run.
    return {x for x in filters if x.op == "placeholder" and not is_mutated(x)}


def add_free_nodes(members: list[Node], free_nodes: set[Node]) -> list[Node]:
    """Returns `members`, each preceded by the free nodes that it needs."""
    nodes: dict[Node, None] = {}

    def add_node(node: Node) -> None:
        for input in node.all_input_nodes:
            if input in free_nodes and input not in nodes:
                add_node(input)
        nodes[node] = None

    for member in members:
        add_node(member)
    return list(nodes)


def get_element(node: Node) -> str:
    results = get_results(node)
    return aten.get_element(results[0].dtype) if results else ""


def insert_call(
    nodes: list[Node], orders: dict[Node, Ints], sizes: Sizes, constants: set[Node]
) -> Node:
    """Inserts a call that computes the keys of `orders`. It may follow their users."""
    outputs = []
    for node, order in orders.items():
        tensor = node.meta["val"]
        shape = [sizes.compute_size(size, nodes[-1]) for size in tensor.shape]
        outputs.append(Output(node, tensor.dtype, shape, list(order)))
    elements = {node: get_element(node) for node in nodes}
    operands = [x for node in nodes for x in node.all_input_nodes]
    operands += [x for output in outputs for x in output.shape if isinstance(x, Node)]
    inputs = [x for x in dict.fromkeys(operands) if x not in elements]
    tensors = [x for x in inputs if get_tensor(x) is not None]
    numbers = [x for x in inputs if get_tensor(x) is None]
    constant_indices = [index for index, x in enumerate(tensors) if x in constants]
    subgraph = Subgraph(tensors + numbers, elements, outputs, constant_indices)
    graph = nodes[-1].graph
    with graph.inserting_before(nodes[-1]):
        return graph.call_function(
            REGION, (tensors, numbers, serialize_subgraph(subgraph))
        )


def describe_call(call: Any) -> RegionCall:
    inputs, numbers, serialized = call.args
    tensors = [input.meta["val"] for input in inputs]
    sizes = [size for x in tensors for size in (*x.shape, *x.stride())]
    is_static = not numbers and all(
        isinstance(size, int) and size > 0 for size in sizes
    )
    types = tuple(find_types(view_booleans_as_bytes(tensors))) if is_static else None
    return RegionCall(serialized, tensors[0].device, types)


def find_reasons(module: GraphModule, partition: Partition) -> dict[Node, str]:
    """Returns why PyTorch keeps each op that computes a tensor."""
    reasons = {
        node: partition.reasons[node]
        for node in module.graph.nodes
        if node in partition.reasons
        and (is_window_op(node) or partition.regions)
        and get_results(node)
        and not (is_getitem(node) or node.target in aten.ALIASES)
    }
    for inner in module.modules():
        if inner is not module and isinstance(inner, GraphModule):
            nodes = filter(is_window_op, inner.graph.nodes)
            reasons |= dict.fromkeys(nodes, "it is inside control flow")
    return reasons


def extract_regions(
    module: GraphModule,
    inputs: Sequence[Any],
    constant_weights: bool,
    is_backward: bool,
) -> Manifest:
    """Rewrites a forward or backward graph that is functional and decomposed."""
    graph = module.graph
    compile_fx.record_original_output_strides(module)
    normalize_graph(graph)
    resolve_negated_views(graph)
    # A view may be invalid for the new strides, inside a region or outside.
    view_to_reshape(module)
    partition, sizes = Partition(graph), Sizes(graph)
    outside_ops = tuple(
        (format_op(node), reason, is_window_op(node))
        for node, reason in find_reasons(module, partition).items()
    )
    regions = partition.regions
    if is_backward:
        regions = [part for x in regions for part in split_region(x, partition)]
    outputs = [partition.find_outputs(region) for region in regions]
    orders = choose_orders(graph, [node for nodes in outputs for node in nodes])
    constants = find_constant_filters(partition.members) if constant_weights else set()
    calls = [
        insert_call(
            add_free_nodes(region, partition.free_nodes),
            {node: orders[node] for node in nodes},
            sizes,
            constants,
        )
        for region, nodes in zip(regions, outputs, strict=True)
    ]
    for call, nodes in zip(calls, outputs, strict=True):
        for index, node in enumerate(nodes):
            with graph.inserting_after(call):
                item = graph.call_function(operator.getitem, (call, index))
            item.meta["val"] = node.meta["val"]
            node.replace_all_uses_with(item)
    stable_topological_sort(graph)
    merge_input_updates(graph)
    graph.eliminate_dead_code()
    merge_folds(graph)
    decompose_deferred_ops(module)
    view_to_reshape(module)
    module.recompile()
    with torch.no_grad():
        compile_fx.fake_tensor_prop(module, inputs)
    return Manifest(tuple(map(describe_call, calls)), outside_ops)
