"""Merges the updates of a graph's inputs, such as batch norms' running statistics."""

import operator
from collections import defaultdict
from typing import Any

import torch
from torch.fx import Graph

from convc.pytorch.nodes import is_getitem
from convc.pytorch.regions import REGION

ops = torch.ops.aten


def merge_input_updates(graph: Graph) -> None:
    """Inductor launches a kernel for each `copy_`, but few for a `foreach` op."""
    batches: dict[Any, list[Any]] = defaultdict(list)
    copies: list[Any] = graph.find_nodes(op="call_function", target=ops.copy_.default)
    for copy in copies:
        input, value = copy.args[:2]
        if input.op != "placeholder" or copy.users:
            continue
        tensor = input.meta["val"]
        if tensor.dim() > 1:
            continue
        if is_getitem(value) and value.args[0].target is REGION:
            batches[ops._foreach_copy.default, tensor.device, tensor.dtype].append(copy)
        elif value.target is ops.add.Tensor and (value.args, value.kwargs) == (
            (input, 1),
            {},
        ):
            batches[ops._foreach_add.Scalar, tensor.device, tensor.dtype].append(copy)

    for (op, _, _), batch in batches.items():
        inputs, values = ([copy.args[index] for copy in batch] for index in (0, 1))
        with graph.inserting_before(graph.output_node()):
            operand = values if op is ops._foreach_copy.default else 1
            results = graph.call_function(op, (inputs, operand))
            for index, copy in enumerate(batch):
                result = graph.call_function(operator.getitem, (results, index))
                graph.call_function(ops.copy_.default, (inputs[index], result))
                graph.erase_node(copy)
