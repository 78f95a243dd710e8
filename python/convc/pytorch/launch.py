"""Launches modules on PyTorch's tensors: on their GPU, or in the simulator."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from convc import compiler
from convc.errors import InputError, UnsupportedError
from convc.ir import Source
from convc.pytorch.weights import WeightCache
from convc.runtime import ALIGNMENT, Device, Executable, open_gpu, open_simulator
from convc.tensors import DTYPE_NAMES, TensorType


def get_dtype(element: str) -> torch.dtype:
    dtype: torch.dtype = getattr(torch, DTYPE_NAMES[element])
    return dtype


def check_tensors(tensors: Sequence[object]) -> None:
    """Rejects anything but strided tensors."""
    for tensor in tensors:
        if not isinstance(tensor, Tensor):
            raise InputError(f"expected a tensor, not {type(tensor).__name__}")
        if tensor.is_nested:
            raise UnsupportedError(
                "nested tensors are not supported; call unbind() or to_padded_tensor()"
            )
        if tensor.layout != torch.strided:
            raise UnsupportedError(
                f"the layout {tensor.layout} is not supported; call to_dense()"
            )


def find_types(tensors: Sequence[Tensor]) -> list[TensorType]:
    check_tensors(tensors)
    return [TensorType.nearest(x.dtype, x.shape, x.stride()) for x in tensors]


def open_torch_gpu(device: torch.device) -> Device | None:
    """Returns None if `device` is the CPU."""
    if device.type == "cuda":
        return open_gpu("hip" if torch.version.hip else "cuda", device.index)
    if device.type != "cpu":
        raise UnsupportedError(f"tensors on {device.type} are not supported")
    return None


def find_gpu(tensors: Sequence[Tensor]) -> Device | None:
    """Returns None if `tensors` are on the host."""
    check_tensors(tensors)
    for tensor in tensors:
        if tensor.device != tensors[0].device:
            raise InputError(
                f"the tensors must be on one device, not {tensors[0].device} and "
                f"{tensor.device}"
            )
    return open_torch_gpu(tensors[0].device)


def get_signature(tensors: Sequence[Tensor]) -> tuple[Any, ...]:
    """Returns the properties of `tensors` that a `LaunchPlan` is specialised for."""
    try:
        return tuple([(x.shape, x.stride(), x.dtype, x.device) for x in tensors])
    except RuntimeError:
        # Nested and compressed sparse tensors have no strides.
        check_tensors(tensors)
        raise


def allocate_tensor(type: TensorType, device: torch.device) -> Tensor:
    dtype = get_dtype(type.element)
    return torch.empty_strided(type.shape, type.strides, dtype=dtype, device=device)


class LaunchPlan:
    """Runs a module on tensors that have the signature of `tensors`."""

    def __init__(
        self,
        executable: Executable,
        tensors: Sequence[Tensor],
        inputs: Sequence[TensorType],
        outputs: Sequence[TensorType],
        constant_indices: Sequence[int] = (),
    ) -> None:
        self.executable = executable
        self.device = tensors[0].device
        self.gpu_index = self.device.index if self.device.type == "cuda" else None
        self.inputs = [
            (type, type.has_strides(tensor.stride()))
            for type, tensor in zip(inputs, tensors, strict=True)
        ]
        self.outputs = [(x.shape, x.strides, get_dtype(x.element)) for x in outputs]
        self.weight_cache = None
        if constant_indices and executable.prepared_bytes:
            self.weight_cache = WeightCache(executable, tensors, constant_indices)

    @classmethod
    def compile_source(
        cls,
        source: Source,
        tensors: Sequence[Tensor],
        constant_indices: Sequence[int] = (),
    ) -> "LaunchPlan":
        executable = compiler.load(source.text, find_gpu(tensors) or open_simulator())
        inputs = find_types(tensors)
        return cls(executable, tensors, inputs, source.outputs, constant_indices)

    def allocate_bytes(self, size: int) -> Tensor:
        return torch.empty(size, dtype=torch.uint8, device=self.device)

    def run(self, tensors: Sequence[Tensor]) -> list[Tensor]:
        executable = self.executable
        # PyTorch's allocator reuses memory in stream order, so these may be freed
        # as soon as the launches are enqueued.
        temporaries = []
        addresses = []
        for tensor, (type, is_dense) in zip(tensors, self.inputs, strict=True):
            address = tensor.data_ptr()
            # Copying materialises a negated view, and a zero tensor with no memory.
            if address % ALIGNMENT or not (is_dense and address) or tensor.is_neg():
                copy = allocate_tensor(type, self.device).copy_(tensor.detach())
                temporaries.append(copy)
                address = copy.data_ptr()
            addresses.append(address)

        results = []
        for shape, strides, dtype in self.outputs:
            result = torch.empty_strided(
                shape, strides, dtype=dtype, device=self.device
            )
            results.append(result)
            addresses.append(result.data_ptr())

        addresses += (0, 0)
        if executable.workspace_bytes:
            temporaries.append(self.allocate_bytes(executable.workspace_bytes))
            addresses[-2] = temporaries[-1].data_ptr()
        index, cache = self.gpu_index, self.weight_cache
        stream = 0 if index is None else torch._C._cuda_getCurrentRawStream(index)
        if executable.prepared_bytes and not (
            cache and cache.bind_buffer(tensors, addresses, stream)
        ):
            temporaries.append(self.allocate_bytes(executable.prepared_bytes))
            addresses[-1] = temporaries[-1].data_ptr()
            executable.enqueue(addresses, stream, prepares=True)
        executable.enqueue(addresses, stream)
        return results
