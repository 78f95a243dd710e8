"""Records the regions of a compiled graph, so that a cache hit can restore them."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch._inductor import config as inductor_config

from convc import compiler
from convc.errors import Error
from convc.pytorch.launch import open_torch_gpu
from convc.pytorch.precision import get_tf32_settings
from convc.pytorch.regions import load_region
from convc.pytorch.reporting import report
from convc.runtime import Device, open_simulator
from convc.tensors import TensorType


class RegionCall(NamedTuple):
    serialized: str
    device: torch.device
    # None if an input is empty or has a dynamic shape.
    input_types: tuple[TensorType, ...] | None


@dataclass(frozen=True)
class Manifest:
    """Describes a forward or backward graph. Results never depend on it.

    Inductor has no callback for a cache hit, but it pickles a graph's compile
    options, of which this is one, with the graph.
    """

    calls: tuple[RegionCall, ...]
    # Each op that PyTorch keeps, the reason, and whether it is a convolution or pool.
    outside_ops: tuple[tuple[str, str, bool], ...]

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        if (manifests := unpickled_manifests.get()) is not None:
            manifests.append(self)


unpickled_manifests: ContextVar[list[Manifest] | None] = ContextVar(
    "unpickled_manifests", default=None
)


@contextmanager
def record_unpickled_manifests() -> Iterator[list[Manifest]]:
    manifests: list[Manifest] = []
    token = unpickled_manifests.set(manifests)
    try:
        yield manifests
    finally:
        unpickled_manifests.reset(token)


def apply_manifests(manifests: Iterable[Manifest]) -> None:
    """Adds the graphs to the report, and loads their modules."""
    calls: list[RegionCall] = []
    for manifest in manifests:
        calls += manifest.calls
        for op, reason, is_window_op in manifest.outside_ops:
            (report.left if is_window_op else report.outside).append((op, reason))
    report.functions += [load_region(x.serialized).op_counts.copy() for x in calls]
    preload_modules(calls)


def preload_modules(calls: Iterable[RegionCall]) -> None:
    """Compiles in parallel what the first run would compile sequentially."""
    jobs: dict[RegionCall, tuple[str, Device]] = {}
    # A region that fails here fails again when it runs, which reports the error.
    for call in dict.fromkeys(calls):
        if call.input_types is not None:
            with suppress(Error):
                region, tf32 = (
                    load_region(call.serialized),
                    get_tf32_settings(call.device),
                )
                source = region.write_source(call.input_types, (), tf32)
                jobs[call] = (
                    source.text,
                    open_torch_gpu(call.device) or open_simulator(),
                )

    def load_module(job: tuple[str, Device]) -> bool:
        with suppress(Error):
            compiler.load(*job)
            return True
        return False

    with ThreadPoolExecutor(inductor_config.decide_compile_threads()) as pool:
        results = pool.map(load_module, jobs.values())
    for (call, job), is_loaded in zip(jobs.items(), results, strict=True):
        if is_loaded:
            load_region(call.serialized).report_source(call.input_types or (), *job)
