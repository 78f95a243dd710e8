"""Computes dynamic sizes from a graph's symbols, without reading its tensors."""

from typing import Any

import torch
from torch import SymInt
from torch.fx import Graph, Node, Proxy
from torch.fx.proxy import GraphAppendingTracer
from torch.utils._sympy.interp import sympy_interp
from torch.utils._sympy.reference import PythonReferenceAnalysis

from convc.pytorch import aten
from convc.pytorch.nodes import get_tensor, get_traced_values

SIZE = torch.ops.aten.sym_size.int


class Sizes:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        # For each symbol, the first node that has it as its value or as a size.
        self.sources: dict[Any, tuple[Node, int | None]] = {}
        for node in graph.nodes:
            if node.target in aten.TENSOR_OPS or node.target is SIZE:
                continue
            tensor = get_tensor(node)
            shape = () if tensor is None or tensor.is_nested else tensor.shape
            for axis, size in [(None, node.meta.get("val")), *enumerate(shape)]:
                if isinstance(size, SymInt):
                    self.sources.setdefault(size.node.expr, (node, axis))

    def is_computable(self, size: int | SymInt) -> bool:
        return (
            isinstance(size, int) or size.node.expr.free_symbols <= self.sources.keys()
        )

    def compute_size(self, size: int | SymInt, user: Node) -> int | Node:
        """Inserts the nodes that compute `size` before `user`."""
        if isinstance(size, int):
            return size
        previous, tracer, proxies = user.prev, GraphAppendingTracer(self.graph), {}
        with self.graph.inserting_before(user):
            for symbol in sorted(size.node.expr.free_symbols, key=str):
                source, axis = self.sources[symbol]
                if axis is not None:
                    source = self.graph.call_function(SIZE, (source, axis))
                proxies[symbol] = Proxy(source, tracer)
            result = sympy_interp(PythonReferenceAnalysis, proxies, size.node.expr)
        node: Any = previous
        while (node := node.next) is not user:
            node.meta["val"] = node.target(*get_traced_values(node.args))
        return result.node if isinstance(result, Proxy) else int(result)


def replace_size_queries(graph: Graph) -> None:
    """A query of an intermediate tensor's size would keep that tensor in memory."""
    sizes = Sizes(graph)
    for node in list(graph.nodes):
        if node.target not in (SIZE, torch.ops.aten.sym_numel.default):
            continue
        size = node.meta["val"]
        if node.all_input_nodes[0].op == "placeholder" or not sizes.is_computable(size):
            continue
        if isinstance(replacement := sizes.compute_size(size, node), Node):
            node.replace_all_uses_with(replacement)
