"""Launches saved modules on PyTorch's tensors, through the checkout's package."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "python"))
from convc.runtime import Device, open_gpu
from convc.tensors import DTYPE_NAMES

DTYPES = {element: getattr(torch, name) for element, name in DTYPE_NAMES.items()}


def open_current_gpu() -> Device:
    return open_gpu("hip" if torch.version.hip else "cuda", torch.cuda.current_device())


class Module:
    """A saved module with one result."""

    def __init__(self, device: Device, path: str) -> None:
        self.executable = device.load(Path(path).read_bytes())
        self.inputs, (self.output,) = self.executable.inputs, self.executable.outputs

    def make_operands(self, device: str) -> list[torch.Tensor]:
        operands = []
        for input in self.inputs:
            operand = torch.empty(
                input.shape, dtype=DTYPES[input.element], device=device
            )
            is_float = operand.is_floating_point()
            operands.append(
                operand.normal_() if is_float else operand.random_(-100, 100)
            )
        return operands

    def bind(self, inputs: Sequence[torch.Tensor]) -> Callable[[], torch.Tensor]:
        """Prepares the module for `inputs`, and returns a function that launches it."""
        new_empty, executable = inputs[0].new_empty, self.executable
        output = new_empty(self.output.shape, dtype=DTYPES[self.output.element])
        buffers = [*inputs, output]
        for size in (executable.workspace_bytes, executable.prepared_bytes):
            buffers.append(new_empty(size, dtype=torch.uint8))

        def enqueue(prepares: bool = False) -> torch.Tensor:
            stream = torch.cuda.current_stream().cuda_stream if output.is_cuda else 0
            executable.enqueue([b.data_ptr() for b in buffers], stream, prepares)
            return output

        enqueue(prepares=True)
        return enqueue
