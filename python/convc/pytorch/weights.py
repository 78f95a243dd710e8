"""Caches repacked filters between calls, for the option `constant_weights`."""

import functools
import weakref
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

import torch
from torch import Tensor
from torch.optim.optimizer import register_optimizer_step_post_hook

from convc.runtime import Executable

# These ops write their first argument without incrementing its version counters.
FUSED_OPTIMIZER_OPS = (
    "_fused_sgd_",
    "_fused_adagrad_",
    "_fused_adam_",
    "_fused_adamw_",
)


@dataclass(eq=False)
class PreparedBuffer:
    tensor: Tensor
    # The weights' versions when `tensor` was written, or None if it is stale.
    versions: list[int] | None = None
    # The handles of the streams that the allocator knows to use `tensor`.
    streams: set[int] = field(default_factory=set)


# An executable that a CUDA graph has captured stays alive, and so do its buffers.
buffers_by_executable: weakref.WeakKeyDictionary[
    Executable, dict[tuple[Any, ...], PreparedBuffer]
] = weakref.WeakKeyDictionary()
buffers_by_storage: weakref.WeakKeyDictionary[
    torch.UntypedStorage, weakref.WeakSet[PreparedBuffer]
] = weakref.WeakKeyDictionary()


def invalidate_buffers(weights: Iterable[Tensor]) -> None:
    for weight in filter(torch._C._has_storage, weights):
        for buffer in buffers_by_storage.get(weight.untyped_storage(), ()):
            buffer.versions = None


def invalidate_after_step(optimizer: torch.optim.Optimizer, *_: object) -> None:
    # Dynamo traces this hook, but a compiled step increments the version counters.
    if not torch.compiler.is_compiling():
        for group in optimizer.param_groups:
            invalidate_buffers(group["params"])


def run_fused_optimizer_op(
    op: Any, keys: Any, weights: list[Tensor], *arguments: Any, **keywords: Any
) -> None:
    invalidate_buffers(weights)
    remaining_keys = keys.remove(torch.DispatchKey.BackendSelect)
    op.redispatch(remaining_keys, weights, *arguments, **keywords)


@functools.cache
def install_optimizer_hooks() -> torch.library.Library:
    """Detects the optimizers' updates that leave the version counters unchanged.

    The step hook covers optimizers that use `.data` or kernels of their own, and
    the dispatcher hooks cover the functional API. The latter last as long as the
    returned library.
    """
    register_optimizer_step_post_hook(invalidate_after_step)
    library = torch.library.Library("aten", "IMPL")
    for name in FUSED_OPTIMIZER_OPS:
        packet = getattr(torch.ops.aten, name)
        for op in (packet.default, packet.tensor_lr):
            hook = functools.partial(run_fused_optimizer_op, op)
            # Every call passes this key, and only factory ops have kernels for it.
            library.impl(op, hook, "BackendSelect", with_keyset=True)
    return library


class WeightCache:
    """The prepared buffers of `executable`, whose inputs at `indices` are constant."""

    def __init__(
        self, executable: Executable, tensors: Sequence[Tensor], indices: Sequence[int]
    ) -> None:
        install_optimizer_hooks()
        self.executable, self.indices = executable, indices
        self.device = tensors[0].device
        self.is_on_gpu = self.device.type == "cuda"
        # Views that are not dense may share an executable and an address. A string
        # is hashed only once.
        self.strides = str([tensors[index].stride() for index in indices])
        self.buffers = buffers_by_executable.setdefault(executable, {})

    def bind_buffer(
        self, tensors: Sequence[Tensor], addresses: list[int], stream: int
    ) -> bool:
        """Sets `addresses[-1]` to an up-to-date buffer. Returns False if it cannot."""
        weights = [tensors[index] for index in self.indices]
        key = (self.strides, *[weight.data_ptr() for weight in weights])
        versions = [0 if x.is_inference() else x._version for x in weights]
        buffer = self.buffers.get(key)
        if buffer is None or buffer.versions != versions:
            # A capture only records launches, so it cannot update the buffer.
            if self.is_capturing():
                return False
            buffer = buffer or self.create_buffer(key, weights)
            addresses[-1] = buffer.tensor.data_ptr()
            # Earlier and later calls may read the buffer on other streams.
            self.synchronize_device()
            self.executable.enqueue(addresses, stream, prepares=True)
            self.synchronize_device()
            buffer.versions = versions
        if self.is_on_gpu and stream not in buffer.streams:
            buffer.tensor.record_stream(torch.cuda.current_stream(self.device))
            buffer.streams.add(stream)
        addresses[-1] = buffer.tensor.data_ptr()
        return True

    def create_buffer(
        self, key: tuple[Any, ...], weights: Sequence[Tensor]
    ) -> PreparedBuffer:
        size = self.executable.prepared_bytes
        tensor = torch.empty(size, dtype=torch.uint8, device=self.device)
        buffer = self.buffers[key] = PreparedBuffer(tensor)
        for storage in (weight.untyped_storage() for weight in weights):
            buffers_by_storage.setdefault(storage, weakref.WeakSet()).add(buffer)
            # After a weight is freed, another may get its address.
            weakref.finalize(storage, remove_buffer, weakref.ref(self.executable), key)
        return buffer

    def is_capturing(self) -> bool:
        if not self.is_on_gpu:
            return False
        with torch.cuda.device(self.device):
            return torch.cuda.is_current_stream_capturing()

    def synchronize_device(self) -> None:
        if self.is_on_gpu:
            torch.cuda.synchronize(self.device)


def remove_buffer(reference: weakref.ref[Executable], key: tuple[Any, ...]) -> None:
    if executable := reference():
        buffers_by_executable[executable].pop(key, None)
