"""Lets processes compile concurrently, but run on the GPU one at a time.

That bounds GPU memory to one step's activations. It also keeps other processes out
of cuDNN's and Inductor's autotuning, which would otherwise choose slower kernels.
"""

import faulthandler
import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from torch._dynamo.callback import on_compile_end, on_compile_start
from torch._functorch import config as autograd_config
from torch._inductor.runtime.benchmarking import benchmarker
from torch._inductor.runtime.triton_heuristics import CachingAutotuner

# A process that holds the GPU for longer exits, so a hung kernel blocks no other.
HOLD_TIMEOUT_SECONDS = 150


class GpuLock:
    """A file lock, which the operating system releases if the process dies."""

    def __init__(self, path: Path) -> None:
        self.descriptor = os.open(path, os.O_CREAT | os.O_RDWR)
        self.is_held = False
        self.wait_seconds = 0.0

    def set_held(self, is_held: bool, frees_memory: bool = True) -> None:
        if is_held == self.is_held:
            return
        self.is_held = is_held
        uses_gpu = torch.cuda.is_initialized()
        if is_held:
            start = time.monotonic()
            fcntl.flock(self.descriptor, fcntl.LOCK_EX)
            self.wait_seconds += time.monotonic() - start
            if uses_gpu:
                faulthandler.dump_traceback_later(HOLD_TIMEOUT_SECONDS, exit=True)
            return
        if uses_gpu:
            torch.cuda.synchronize()
            if frees_memory:
                torch.cuda.empty_cache()
            faulthandler.cancel_dump_traceback_later()
        fcntl.flock(self.descriptor, fcntl.LOCK_UN)

    @contextmanager
    def hold(self, is_held: bool = True, frees_memory: bool = True) -> Iterator[None]:
        """Sets the state for a block, and then restores it."""
        was_held = self.is_held
        self.set_held(is_held)
        try:
            yield
        finally:
            self.set_held(was_held, frees_memory)

    def release_during_compilation(self) -> None:
        """Makes torch.compile release the lock, except while it times a kernel."""
        on_compile_start(lambda _: self.set_held(False))
        on_compile_end(lambda _: self.set_held(True))
        # Lazy lowering would keep the activations allocated during that compilation.
        autograd_config.force_non_lazy_backward_lowering = True
        # Coordinate descent, part of max-autotune, compiles kernels at run time.
        CachingAutotuner.coordinate_descent_tuning = self.hold(False)(  # type: ignore[method-assign]
            CachingAutotuner.coordinate_descent_tuning
        )
        benchmarker.benchmark_gpu = self.hold(frees_memory=False)(  # type: ignore[method-assign]
            benchmarker.benchmark_gpu
        )
