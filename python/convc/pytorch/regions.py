"""Runs a subgraph as one function, through the op `convc::region`."""

import functools
import warnings
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch.fx import GraphModule, Node, map_arg

from convc.compiler import memo
from convc.errors import Error
from convc.frontend.maps import convert_element
from convc.ir import Source, Value, write_source
from convc.pytorch import aten
from convc.pytorch.launch import LaunchPlan, find_types, get_signature
from convc.pytorch.nodes import get_name
from convc.pytorch.precision import Tf32Settings, get_tf32_settings
from convc.pytorch.reporting import format_counts, report
from convc.pytorch.serialization import deserialize_subgraph
from convc.runtime import Device
from convc.tensors import Ints, TensorType

Kernel = Callable[[Sequence[Tensor]], list[Tensor]]


def view_booleans_as_bytes(tensors: Sequence[Tensor]) -> list[Tensor]:
    return [x.view(torch.int8) if x.dtype == torch.bool else x for x in tensors]


class Region:
    """A connected subgraph. It is compiled for each signature of its inputs."""

    def __init__(self, serialized: str) -> None:
        subgraph = deserialize_subgraph(serialized)
        self.inputs, self.nodes, self.outputs, self.constant_indices = subgraph
        window_ops = (node for node in self.nodes if node.target in aten.WINDOW_OPS)
        self.op_counts = Counter(map(get_name, window_ops))

    def write_source(
        self, types: Sequence[TensorType], sizes: Ints, tf32: Tf32Settings
    ) -> Source:
        def build_ir(*tensors: Value) -> list[Value]:
            function = tensors[0].function
            values: dict[Node, Any] = dict(
                zip(self.inputs, tensors + sizes, strict=True)
            )
            results: dict[Node, Any] = {output.node: None for output in self.outputs}
            for node, element in self.nodes.items():
                function.location = node.name
                operands = map_arg(aten.get_arguments(node), values.__getitem__)
                context = aten.Context(function, element, tf32.linear)
                values[node] = aten.build_op(node.target, operands, context)
                # A later conversion would delay the op that it is fused with, and
                # keep that op's operands alive.
                if node in results:
                    results[node] = convert_element(values[node], element)
            function.location = ""
            return list(results.values())

        orders = [tuple(output.order) for output in self.outputs]
        constants = self.constant_indices
        return write_source(build_ir, types, orders, constants, tf32.convolution)

    def report_source(
        self, types: Sequence[TensorType], text: str, device: Device
    ) -> None:
        # A call whose strides were mispredicted replaces the preloaded entry.
        report.sources[self, tuple(type.shape for type in types)] = text, device

    def allocate_results(self, device: torch.device, sizes: Ints) -> list[Tensor]:
        values = dict(zip(reversed(self.inputs), reversed(sizes), strict=False))
        return [
            torch.empty_permuted(
                map_arg(shape, values.__getitem__), order, dtype=dtype, device=device
            )
            for _, dtype, shape, order in self.outputs
        ]

    @functools.cached_property
    def fallback_module(self) -> GraphModule:
        graph = self.inputs[0].graph
        graph.output([output.node for output in self.outputs])
        return GraphModule(torch.nn.Module(), graph)

    def run_fallback(self, sizes: Ints, tensors: Sequence[Tensor]) -> list[Tensor]:
        # The graph already has autocast's conversions.
        with torch._C._DisableAutocast():
            results = self.fallback_module(*tensors, *sizes)
        copies = self.allocate_results(tensors[0].device, sizes)
        return [copy.copy_(x) for copy, x in zip(copies, results, strict=True)]

    def compile_kernel(
        self, tensors: Sequence[Tensor], sizes: Ints, tf32: Tf32Settings
    ) -> Kernel:
        ops = format_counts(self.op_counts)
        fallback = functools.partial(self.run_fallback, sizes)
        if any(tensor.numel() == 0 for tensor in tensors):
            report.left.append((ops, "a tensor is empty"))
            return fallback
        operands = view_booleans_as_bytes(tensors)
        try:
            types = find_types(operands)
            source = self.write_source(types, sizes, tf32)
            plan = LaunchPlan.compile_source(source, operands, self.constant_indices)
        except Error as error:
            report.left.append((ops, str(error)))
            warnings.warn(f"convc leaves {ops} to PyTorch: {error}", stacklevel=1)
            return fallback
        self.report_source(types, source.text, plan.executable.device)
        dtypes = [output.dtype for output in self.outputs]
        if torch.bool not in (*dtypes, *(tensor.dtype for tensor in tensors)):
            return plan.run
        return lambda x: list(
            map(Tensor.view, plan.run(view_booleans_as_bytes(x)), dtypes)
        )


load_region = functools.cache(Region)


def run_region(
    tensors: Sequence[Tensor], sizes: Sequence[int], serialized: str
) -> list[Tensor]:
    # Dynamo has no guard on cuDNN's TF32 setting, so each call reads it, as cuDNN's do.
    tf32, sizes = get_tf32_settings(tensors[0].device), tuple(sizes)
    key = (serialized, tf32, sizes, get_signature(tensors))
    kernel: Kernel | None = memo.get(key)
    if kernel is None:
        kernel = memo[key] = load_region(serialized).compile_kernel(
            tensors, sizes, tf32
        )
    return kernel(tensors)


def run_region_on_fakes(
    tensors: Sequence[Tensor], sizes: Sequence[int], serialized: str
) -> list[Tensor]:
    return load_region(serialized).allocate_results(tensors[0].device, tuple(sizes))


# The tag lets Inductor choose the strides of the inputs.
torch.library.define(
    "convc::region",
    "(Tensor[] tensors, SymInt[] sizes, str serialized) -> Tensor[]",
    tags=(torch.Tag.flexible_layout,),
)
torch.library.register_kernel("convc::region", None, run_region)
torch.library.register_fake("convc::region", run_region_on_fakes)
REGION = torch.ops.convc.region.default
