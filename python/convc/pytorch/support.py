"""Decides which nodes of an ATen graph can be part of a region."""

import torch
from torch._inductor import config as inductor_config
from torch.fx import Graph, Node
from torch.fx.experimental.symbolic_shapes import statically_known_true

from convc.frontend.scalars import is_exponent_supported
from convc.pytorch import aten
from convc.pytorch.decompositions import FOLD
from convc.pytorch.nodes import get_name, get_results, get_tensor, is_getitem
from convc.pytorch.sizes import Sizes

ops = torch.ops.aten

MAX_RANK = 8
# Rounding the result of one of these is equivalent to rounding its operands.
EXACT_OPS = {
    *(ops.abs.default, ops.neg.default, ops.relu.default),
    *(ops.maximum.default, ops.minimum.default),
    *(ops.clamp_min.default, ops.clamp_max.default),
    *aten.ALIASES,
    *aten.COPIES,
}
REASONS: dict[object, str] = {
    ops.copy_.default: "it updates an input in place",
    FOLD: "one call folds all batch norms",
    # Otherwise `x == x.amax()` could compare an unrounded value with a rounded one.
    **{
        getattr(ops, name).Tensor: "a comparison of tensors needs its operands stored"
        for name in ("eq", "ne", "gt", "ge", "lt", "le")
    },
}


def check_tensors(node: Node, sizes: Sizes) -> str | None:
    results = get_results(node)
    operands = [x for x in map(get_tensor, node.all_input_nodes) if x is not None]
    is_product = node.target in aten.WINDOW_OPS or node.target in aten.LINEAR_OPS
    for tensor in operands + results:
        if tensor.dtype not in aten.FLOATS and (
            is_product or tensor.dtype != torch.bool
        ):
            return f"{tensor.dtype} is not supported"
        if tensor.device.type not in ("cpu", "cuda"):
            return f"tensors on {tensor.device.type} are not supported"
        if tensor.device != (operands + results)[0].device:
            return "its tensors are on several devices"
        if tensor.layout != torch.strided or tensor.dim() > MAX_RANK:
            return f"a tensor is sparse or has more than {MAX_RANK} axes"
        if any(statically_known_true(size == 0) for size in tensor.shape):
            return "a tensor is empty"
        if not all(map(sizes.is_computable, tensor.shape)):
            return "a size is not a function of the graph's inputs"
    # A map does not round its intermediate values to 16 bits.
    if inductor_config.emulate_precision_casts and not is_product:
        for dtype in {x.dtype for x in operands}.intersection(aten.HALF_FLOATS):
            if node.target not in EXACT_OPS or any(x.dtype != dtype for x in results):
                return "emulate_precision_casts rounds its operand"
    return None


def check_arguments(node: Node) -> str | None:
    arguments = aten.get_arguments(node)
    if node.target in aten.MAX_POOL_RANKS and any(
        x.args[1:] != (0,) for x in node.users
    ):
        return "its indices are used"
    if node.target is ops.pow.Tensor_Scalar and (
        isinstance(arguments[1], Node) or not is_exponent_supported(arguments[1])
    ):
        return f"the exponent {arguments[1]} is not supported"
    if node.target is ops.slice_scatter.default and arguments[-1] != 1:
        return "its step is not 1"
    if node.target in aten.BOUNDARY_PADS and any(
        isinstance(amount, int) and amount < 0 for amount in arguments[1]
    ):
        return "its padding is negative"
    return None


def check_node(node: Node, reasons: dict[Node, str], sizes: Sizes) -> str | None:
    """Returns why `node` is unsupported, given the `reasons` of the earlier nodes."""
    inputs = node.all_input_nodes
    if is_getitem(node):
        return reasons.get(inputs[0])
    for input in inputs:
        is_operand = isinstance(input.meta.get("val"), (torch.Tensor, torch.SymInt))
        if not is_operand and (input in reasons or input.op != "call_function"):
            return "an argument is neither a tensor nor a size"
    if node.target in aten.NUMBER_OPS and isinstance(
        node.meta.get("val"), torch.SymFloat
    ):
        return None
    if node.target not in aten.TENSOR_OPS:
        if "attention" in get_name(node):
            return "attention stays with PyTorch"
        return REASONS.get(node.target, "convc has no such op")
    return check_arguments(node) or check_tensors(node, sizes)


def find_unsupported_nodes(graph: Graph) -> dict[Node, str]:
    """Returns the reason for each call that cannot be part of a region."""
    reasons: dict[Node, str] = {}
    sizes = Sizes(graph)
    for node in graph.nodes:
        if node.op == "call_function" and (reason := check_node(node, reasons, sizes)):
            reasons[node] = reason
    return reasons
