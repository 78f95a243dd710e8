"""Times convc's modules and PyTorch on the same operands, in one process."""

import math
import statistics
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch
from peers import get_peers
from runtime import Module, open_current_gpu

ROTATED_BYTES = 200e6
MAX_OPERAND_SETS = 64
MAX_LAUNCHES = 256
REPLAY_MICROSECONDS = 1500
REPLAY_COUNT = 7
# Far above rounding in bf16, and far below the effect of a different operation.
MAX_RELATIVE_ERROR = 0.03

# One launch for each set of operands.
Launches = Sequence[Callable[[], torch.Tensor]]


def compute_relative_error(actual: torch.Tensor, expected: torch.Tensor) -> float:
    if actual.shape != expected.shape:
        return math.inf
    norm = partial(torch.linalg.vector_norm, dtype=torch.float32)
    if not actual.dtype.is_floating_point:
        actual, expected = actual.float(), expected.float()
    return float(norm(actual - expected) / norm(expected).clamp(min=1e-30))


def capture_graph(launches: Launches, repeat_count: int) -> torch.cuda.CUDAGraph:
    # torch.cuda.graph would also collect garbage, which takes far longer.
    graph = torch.cuda.CUDAGraph()
    # Keeping the results alive makes PyTorch's outputs rotate as convc's do.
    results: dict[int, torch.Tensor] = {}
    graph.capture_begin()
    try:
        for _ in range(repeat_count):
            for index, launch in enumerate(launches):
                results.pop(index, None)
                results[index] = launch()
    finally:
        graph.capture_end()
    return graph


def time_interleaved(
    backends: dict[str, Launches], repeat_count: int
) -> dict[str, float]:
    """Returns microseconds per launch. Replays alternate, to share the clock rate."""
    graphs = {
        name: capture_graph(launches, repeat_count)
        for name, launches in backends.items()
    }
    events: dict[str, list[tuple[Any, Any]]] = {name: [] for name in graphs}
    for _ in range(1 + REPLAY_COUNT):
        for name, graph in graphs.items():
            start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
            start.record()
            graph.replay()
            stop.record()
            events[name].append((start, stop))
    torch.cuda.synchronize()
    return {
        name: statistics.median(start.elapsed_time(stop) for start, stop in pairs[1:])
        * 1e3
        / (repeat_count * len(backends[name]))
        for name, pairs in events.items()
    }


class LayerBenchmark:
    def __init__(self, use_compiler: bool) -> None:
        if not torch.cuda.is_available():
            raise RuntimeError("PyTorch finds no GPU")
        torch.backends.cudnn.benchmark = True
        torch.set_grad_enabled(False)
        torch.manual_seed(0)
        # Graphs cannot be captured on the default stream.
        torch.cuda.set_stream(torch.cuda.Stream())
        self.device = open_current_gpu()
        self.use_compiler = use_compiler

    @staticmethod
    def describe_setup() -> str:
        return (
            f"{torch.cuda.get_device_name()}, PyTorch {torch.__version__}, "
            f"cuDNN {torch.backends.cudnn.version()}"
        )

    def bind_peers(
        self,
        result: dict[str, Any],
        operand_sets: Sequence[Sequence[torch.Tensor]],
        expected: torch.Tensor,
    ) -> dict[str, Launches]:
        problem = result["problem"]
        torch.backends.cudnn.allow_tf32 = problem.get("tf32", False)
        bound: dict[str, Launches] = {}
        for peer in get_peers(problem, result["epilogue"], self.use_compiler):
            try:
                launches = [
                    partial(peer.run, *peer.prepare(*operands))
                    for operands in operand_sets
                ]
                # The first call also runs cuDNN's search, or the compiler.
                relative_error = compute_relative_error(expected, launches[0]())
            except RuntimeError as error:
                reason = str(error).strip().partition("\n")[0]
            else:
                if relative_error <= MAX_RELATIVE_ERROR:
                    bound[peer.name] = launches
                    continue
                reason = f"its relative error against convc is {relative_error:.2g}"
            print(f"warning: {result['name']}: {peer.name}: {reason}", file=sys.stderr)
        return bound

    def measure_layer(
        self, results: dict[str, dict[str, Any]]
    ) -> tuple[dict[str, float], dict[str, float]]:
        """Times the modules of one layer's `results`, and then its peers, by name."""
        modules = {
            name: Module(self.device, result["module"])
            for name, result in results.items()
        }
        first = next(iter(results))
        inputs, output = modules[first].inputs, modules[first].output
        set_bytes = sum(spec.bytes for spec in [*inputs, output])
        set_count = min(math.ceil(ROTATED_BYTES / set_bytes), MAX_OPERAND_SETS)
        operand_sets = [modules[first].make_operands("cuda") for _ in range(set_count)]

        convc: dict[str, Launches] = {
            name: [module.bind(operands) for operands in operand_sets]
            for name, module in modules.items()
        }
        peers = self.bind_peers(results[first], operand_sets, convc[first][0]())
        repeat_count = math.ceil(
            REPLAY_MICROSECONDS / (set_count * results[first]["time_us"])
        )
        times = time_interleaved(
            convc | peers, min(repeat_count, MAX_LAUNCHES // set_count)
        )
        # Each graph had a memory pool of its own.
        torch.cuda.empty_cache()
        return {name: times[name] for name in convc}, {
            name: times[name] for name in peers
        }
