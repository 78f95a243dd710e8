"""Chooses the tensors that the forward graph saves for the backward graph.

Inductor never recomputes an operand of a convolution, since it would have to store
that again. A region computes it as the convolution loads it.
"""

from collections.abc import Sequence
from typing import Any

from torch._functorch.partitioners import min_cut_rematerialization_partition
from torch.fx import Graph, GraphModule, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true
from torch.utils.checkpoint import CheckpointPolicy

from convc.pytorch import aten
from convc.pytorch.nodes import estimate_bytes, get_tensor, is_mutated
from convc.pytorch.normalization import normalize_graph, remove_pool_indices
from convc.pytorch.partition import FlowNetwork, Partition


def find_backward_nodes(graph: Graph) -> set[Node]:
    """Returns the nodes that depend on a result's gradient."""
    nodes: set[Node] = set()
    for node in graph.nodes:
        is_tangent = node.op == "placeholder" and "tangents" in str(node.target)
        if is_tangent or not nodes.isdisjoint(node.all_input_nodes):
            nodes.add(node)
    return nodes


def find_recomputable_nodes(partition: Partition) -> set[Node]:
    """Returns the members that are views or elementwise functions of one large tensor.

    Recomputing a sum of two would make each residual block read all earlier ones.
    """
    nodes: set[Node] = set()
    # The large tensor that each of `nodes` is a function of.
    roots: dict[Node, Node] = {}
    for node in partition.members:
        is_copy = node.target in aten.COPIES
        if not (is_copy or node.target in aten.ELEMENTWISE_OPS):
            continue
        # Inductor's kernels read stored tensors only.
        if any(x in partition.reasons for x in partition.consumers[node]):
            continue
        if any(map(is_mutated, partition.producers[node])):
            continue
        count = node.meta["val"].numel()
        large_operands = {
            roots.get(x, x)
            for x in partition.producers[node]
            if (tensor := get_tensor(x)) is not None
            and statically_known_true(tensor.numel() == count)
        }
        if is_copy or len(large_operands) <= 1:
            nodes.add(node)
            roots[node] = large_operands.pop() if len(large_operands) == 1 else node
    return nodes


def mark_recomputed_nodes(graph: Graph) -> None:
    """Tags the joint graph's nodes, so that it saves the fewest bytes."""
    partition, backward_nodes = Partition(graph), find_backward_nodes(graph)
    if not partition.regions:
        return
    # The tags of activation checkpointing take precedence.
    recomputable = find_recomputable_nodes(partition)
    recomputable = {x for x in recomputable if "recompute" not in x.meta}
    network = FlowNetwork()
    for node, consumers in partition.consumers.items():
        if node in backward_nodes or get_tensor(node) is None:
            continue
        network.add_edge((node, "in"), (node, "out"), estimate_bytes(node))
        if node not in recomputable:
            network.add_edge("source", (node, "in"))
        for consumer in consumers:
            if consumer in backward_nodes and consumer.op != "output":
                network.add_edge((node, "out"), "sink")
            elif consumer in recomputable:
                network.add_edge((node, "out"), (consumer, "in"))
    sink_side = network.find_sink_side()

    for node in partition.members.keys() - backward_nodes:
        if "recompute" in node.meta or (node, "out") not in sink_side:
            continue
        if (node, "in") in sink_side:
            node.meta["recompute"] = CheckpointPolicy.PREFER_RECOMPUTE
        elif node.target in aten.ELEMENTWISE_OPS or node.target in aten.COPIES:
            node.meta["recompute"] = CheckpointPolicy.MUST_SAVE


def partition_joint_graph(
    module: GraphModule, inputs: Sequence[object], **options: Any
) -> tuple[GraphModule, GraphModule]:
    """Returns the forward and the backward graph."""
    normalize_graph(module.graph)
    remove_pool_indices(module.graph)
    mark_recomputed_nodes(module.graph)
    return min_cut_rematerialization_partition(module, inputs, **options)
