"""Times and profiles a step: in a CUDA graph, or as plain calls on the CPU."""

import math
import re
import statistics
import time
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import torch
from torch.profiler import ProfilerActivity, profile

from suite.steps import Results, Step

WARMUP_REPLAY_COUNT = 5
TIMED_REPLAY_COUNT = 15
# Patterns of kernel names. On the CPU, the profiler reports op names instead.
KERNEL_ORIGINS = {"convc": r"[a-z]+_\d+|convc::.*", "inductor": r"triton_.*"}

Replay = Callable[[], object]


def time_in_graph(step: Step) -> tuple[float, Results, Replay]:
    """Returns the median milliseconds, the last replay's results, and the replay."""
    graph = torch.cuda.CUDAGraph()
    # The warm-up ran on this stream, so cuBLAS's workspace for it exists.
    with torch.cuda.graph(graph, stream=torch.cuda.current_stream()):
        results = step()
    # A launch that was not captured leaves NaNs, and fails verification.
    for tensors in results.values():
        for tensor in tensors.values():
            tensor.fill_(math.nan)

    for _ in range(WARMUP_REPLAY_COUNT):
        graph.replay()
    events = [
        torch.cuda.Event(enable_timing=True) for _ in range(TIMED_REPLAY_COUNT + 1)
    ]
    events[0].record()
    for event in events[1:]:
        graph.replay()
        event.record()
    torch.cuda.synchronize()
    times = [start.elapsed_time(stop) for start, stop in pairwise(events)]
    return statistics.median(times), results, graph.replay


def time_on_cpu(step: Step) -> tuple[float, Results, Replay]:
    """As `time_in_graph`, with the wall-clock time of one call."""
    start = time.perf_counter()
    results = step()
    return (time.perf_counter() - start) * 1e3, results, step


def classify_kernel(name: str) -> str:
    patterns = KERNEL_ORIGINS.items()
    return next((key for key, value in patterns if re.fullmatch(value, name)), "other")


def profile_kernels(replay: Replay, uses_gpu: bool) -> list[dict[str, Any]]:
    """Returns the time of one replay by kernel name, longest first."""
    activity = ProfilerActivity.CUDA if uses_gpu else ProfilerActivity.CPU
    with profile(activities=[activity]) as profiler:
        replay()
        if uses_gpu:
            torch.cuda.synchronize()
    kernels = [
        {
            "name": event.key,
            "origin": classify_kernel(event.key),
            "launches": event.count,
            "time_us": event.device_time_total
            if uses_gpu
            else event.self_cpu_time_total,
        }
        for event in profiler.key_averages()
        if event.device_type.name == activity.name
    ]
    return sorted(kernels, key=lambda kernel: -kernel["time_us"])
