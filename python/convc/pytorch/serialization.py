"""Serializes a region into a string argument of `convc::region`.

A graph from Inductor's cache therefore needs no state of the process that
compiled it.
"""

import base64
import json
import operator
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch.fx import Graph, Node

from convc.pytorch import aten
from convc.pytorch.nodes import get_name

TARGETS = {
    str(target): target
    for target in (*aten.TENSOR_OPS, *aten.NUMBER_OPS, operator.getitem)
    if target is not torch.sym_float
} | {"sym_float": torch.sym_float}
TARGET_NAMES = {target: name for name, target in TARGETS.items()}


class Output(NamedTuple):
    node: Node
    dtype: torch.dtype
    # Each size is an integer, or one of the subgraph's inputs.
    shape: list[Any]
    # The axes in memory order.
    order: list[int]


class Subgraph(NamedTuple):
    # The tensors, and then the sizes.
    inputs: Sequence[Node]
    # The element type of each node's result.
    nodes: dict[Node, str]
    outputs: Sequence[Output]
    # Indices into `inputs`.
    constant_indices: Sequence[int]


def serialize_subgraph(subgraph: Subgraph) -> str:
    indices = {x: index for index, x in enumerate([*subgraph.inputs, *subgraph.nodes])}

    def encode_object(value: object) -> object:
        if isinstance(value, Node):
            return {"$node": indices[value]}
        if isinstance(value, torch.device):
            return {"$device": str(value)}
        # A dtype, a layout or a memory format.
        return {"$torch": str(value).removeprefix("torch.")}

    fields = {
        "input_count": len(subgraph.inputs),
        "nodes": [
            (get_name(node), TARGET_NAMES[node.target], node.args, node.kwargs, element)
            for node, element in subgraph.nodes.items()
        ],
        "outputs": subgraph.outputs,
        "constant_indices": subgraph.constant_indices,
    }
    # Every call copies and hashes the string, and Inductor's C++ wrapper does not
    # escape quotes.
    text = json.dumps(fields, default=encode_object)
    return base64.b64encode(zlib.compress(text.encode())).decode()


def deserialize_subgraph(serialized: str) -> Subgraph:
    """Returns nodes of a new graph, which has no output node.

    They are numbered anew, so equal regions have equal sources, and compile once.
    """
    fields = json.loads(zlib.decompress(base64.b64decode(serialized)))
    graph = Graph()
    inputs = [graph.placeholder(f"input{i}") for i in range(fields["input_count"])]
    nodes, elements = list(inputs), {}

    def decode_object(value: Any) -> Any:
        match value:
            case {"$node": index}:
                return nodes[index]
            case {"$device": name}:
                return torch.device(name)
            case {"$torch": name}:
                return getattr(torch, name)
            case dict():
                return {name: decode_object(item) for name, item in value.items()}
            case list():
                return [decode_object(item) for item in value]
        return value

    for entry in fields["nodes"]:
        name, target, arguments, keywords, element = decode_object(entry)
        node = graph.call_function(
            TARGETS[target], tuple(arguments), keywords, name=name
        )
        nodes.append(node)
        elements[node] = element
    outputs = [Output(*entry) for entry in decode_object(fields["outputs"])]
    return Subgraph(inputs, elements, outputs, fields["constant_indices"])
