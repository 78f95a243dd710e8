"""Splits the regions of a backward graph, so that it frees saved tensors in time.

A function holds all its arguments until it returns, and the layers with the largest
temporaries usually come last.
"""

from itertools import accumulate, pairwise

from torch.fx import Node

from convc.pytorch import aten
from convc.pytorch.nodes import estimate_bytes
from convc.pytorch.partition import Partition

# The temporaries that are live at a layer, as a multiple of its largest tensor.
TEMPORARY_COUNT = 4


def count_freed_bytes(region: list[Node], partition: Partition) -> list[int]:
    """Returns, for each index, the saved bytes that no node from there on reads."""
    indices = {node: index for index, node in enumerate(region)}
    freed_bytes = [0] * (len(region) + 1)
    for node, consumers in partition.consumers.items():
        is_saved = node.op == "placeholder" and not node.name.startswith("primals")
        if is_saved and consumers and consumers[-1] in indices:
            freed_bytes[indices[consumers[-1]] + 1] += estimate_bytes(node) or 0
    return list(accumulate(freed_bytes))


def split_region(region: list[Node], partition: Partition) -> list[list[Node]]:
    """The parts' estimated peak is that of freeing each tensor after its last use."""
    indices = {node: index for index, node in enumerate(region)}
    freed_bytes = count_freed_bytes(region, partition)
    # For each layer: its index, the index after its gradient operand, and its bytes.
    layers = []
    for index, node in enumerate(region):
        if node.target is aten.aten.convolution_backward.default:
            sizes = [estimate_bytes(x) or 0 for x in node.all_input_nodes]
            gradient = next(iter(partition.producers[node]), None)
            start = indices[gradient] + 1 if gradient in indices else 0
            layers.append((index, start, TEMPORARY_COUNT * max(sizes)))
    peak_bytes = max(
        (size - freed_bytes[start] for _, start, size in layers), default=0
    )

    starts = [0]
    for _, start, size in layers:
        has_layer = any(starts[-1] <= other < start for other, _, _ in layers)
        if size - freed_bytes[starts[-1]] > peak_bytes and has_layer:
            starts.append(start)
    return [region[start:end] for start, end in pairwise([*starts, len(region)])]
