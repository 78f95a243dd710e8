"""convc in PyTorch. Importing this defines the ops in `torch.ops.convc`."""

from collections.abc import Sequence
from typing import Any

import torch

from convc.pytorch import eager
from convc.pytorch.reporting import report

__all__ = ["backend", "eager", "report"]


def backend(
    graph: torch.fx.GraphModule,
    inputs: Sequence[Any],
    mode: str | None = None,
    options: dict[str, Any] | None = None,
    name: str | None = None,
) -> Any:
    """The entry point of `torch.compile(backend="convc")`."""
    # Inductor takes seconds to import, and eager calls do not need it.
    from convc.pytorch.inductor import compile_dynamo_graph

    return compile_dynamo_graph(graph, inputs, mode, options or {})
