"""What runs in a worker process: a row's reference, or a row with one backend.

A job is a generator. Its first item says that compilation is over; the scheduler
then resumes the jobs one at a time for their remaining records.
"""

import copy
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import torch
from convc.pytorch import report
from torch._inductor import config as inductor_config

from suite.backends import Backend
from suite.gpu_lock import GpuLock
from suite.rows import Row
from suite.steps import convert_to_channels_last, make_operands, make_step
from suite.timing import profile_kernels, time_in_graph, time_on_cpu
from suite.verification import make_reference, verify_results
from suite.worker import Record


@dataclass(frozen=True)
class Settings:
    device: str
    temporary_directory: Path
    small: bool = False
    exact_f32: bool = False
    profile: bool = False
    warm_start: bool = False

    def get_dtype(self, row: Row) -> torch.dtype:
        return torch.float32 if self.exact_f32 else row.dtype

    def get_reference_path(self, row: Row) -> Path:
        return self.temporary_directory / f"{row.name}.pt"


def initialize_worker(settings: Settings) -> GpuLock:
    if settings.exact_f32:
        torch.backends.cudnn.allow_tf32 = False
    if settings.device == "cuda":
        # Graphs cannot be captured on the default stream.
        torch.cuda.set_stream(torch.cuda.Stream())
    return GpuLock(settings.temporary_directory / "gpu.lock")


def save_reference(row: Row, settings: Settings) -> Iterator[Record]:
    lock = initialize_worker(settings)
    model, input = make_operands(row, settings.small)
    model, input = model.to(settings.device), input.to(settings.device)
    dtype = settings.get_dtype(row)
    wider_dtype = torch.float64 if dtype == torch.float32 else torch.float32
    eager_step = make_step(copy.deepcopy(model), input, dtype)
    with lock.hold():
        eager = eager_step()
        torch.backends.cudnn.allow_tf32 = False
        reference = make_reference(make_step(model, input, wider_dtype)(), eager)
    torch.save(reference, settings.get_reference_path(row))
    yield {}


def run_case(row: Row, backend: Backend, settings: Settings) -> Iterator[Record]:
    uses_gpu = settings.device == "cuda"
    lock = initialize_worker(settings)
    lock.release_during_compilation()
    # cuDNN's search is not cached on disk, and would inflate the peer's warm start.
    torch.backends.cudnn.benchmark = not (backend.is_convc or settings.warm_start)
    # Dynamo reads this too, so the options of torch.compile would come too late.
    inductor_config.freezing = backend.freezing
    # Inductor's workers use this ptxas. With another, this process would miss their
    # cache entries and compile every autotuning candidate again.
    if (ptxas := Path(torch.__file__).parent / "bin/ptxas").exists():
        os.environ.setdefault("TRITON_PTXAS_PATH", str(ptxas))

    model, input = make_operands(row, settings.small)
    model, input = model.to(settings.device), input.to(settings.device)
    if backend.channels_last:
        input = convert_to_channels_last(model, input)
    arguments = backend.compile_arguments
    compile = partial(
        torch.compile, dynamic=False, disable=arguments is None, **arguments or {}
    )
    step = make_step(model, input, settings.get_dtype(row), compile)
    del input

    record: Record = {}
    start = time.monotonic()
    with lock.hold():
        step()
        if uses_gpu:
            torch.cuda.synchronize()
        record["first_call_s"] = time.monotonic() - start - lock.wait_seconds
        record["lock_wait_s"] = lock.wait_seconds
        if uses_gpu:
            # The first call's peak includes the autotuners' workspaces.
            torch.cuda.reset_peak_memory_stats()
            step()
            record["peak_memory_bytes"] = torch.cuda.max_memory_allocated()
    if backend.is_convc:
        record |= {"taken": dict(report.taken), "left": report.left}
    yield record

    time_ms, results, replay = (time_in_graph if uses_gpu else time_on_cpu)(step)
    record["time_ms"] = time_ms
    if (path := settings.get_reference_path(row)).exists():
        yield record | verify_results(results, torch.load(path))
    else:
        yield record | {"verified": False, "error": "the row's reference failed"}
    if settings.profile:
        yield {"kernels": profile_kernels(replay, uses_gpu)}
