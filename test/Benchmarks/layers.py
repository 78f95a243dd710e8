# REQUIRES: torch
# RUN: %fresh && %host %python %s
"""The layer benchmark's parts that need no GPU.

Its peers must compute what our modules compute, here on the CPU beside the
simulator. That also checks the meaning of the lines against PyTorch.
"""

from pathlib import Path

from compare import get_layer_key, make_row, read_baseline
from convc.runtime import open_simulator
from measure import compute_relative_error
from peers import get_peers
from report import read_tsv, write_documents, write_tsv
from roofline import compute_roofline_time
from runner import WORKLOADS, simulate
from runtime import Module

LINES = """
conv -n 2 -c 4 -H 9 -W 8 -k 6 -y 2 -p 1 -u 2 -j 2 -g 2 -I NHWC -O NHWC
conv -n 1 -c 4 -_ 3 -! 4 -H 5 -W 6 -k 8 -F 1 --epilogue bias,residual,relu
conv -n 1 -c 4 -H 5 -W 6 -k 8 -F 1 --epilogue scale,bias,gelu
conv -n 2 -c 4 -H 4 -W 5 -k 6 -u 2 -p 1 -Y 1 -m trans -F 1
pool --input 2x4x9x8,NHWC -y 2 -q 1 -v 2 -m max
pool --input 2x4x9x8 -p 1 -u 2 -m avg
pool --input 2x4x5x9x8 -p 1 -m avg_in -F 1
shuffle --input 2x4x9x8,NHWC --out_layout NCHW
"""
results, _ = simulate("--problems - --save-modules modules", input=LINES.encode())
for result in results:
    module = Module(open_simulator(), result["module"])
    inputs = module.make_operands("cpu")
    peer = get_peers(result["problem"], result["epilogue"], use_compiler=False)[0]
    expected = peer.run(*peer.prepare(*inputs))
    assert compute_relative_error(module.bind(inputs)(), expected) < 1e-5, result

# The roofline times are those that were recorded with the baseline.
_, baseline = read_tsv(WORKLOADS / "h100-baseline.tsv")
roofline_times = {(row.suite, row.name): row.floor_us for row in baseline}
layers, _ = simulate(
    "--compile-only --only=c256-k512|max-n128-c192",
    *("--problems", WORKLOADS / "resnet50-nhwc.txt"),
    *("--problems", WORKLOADS / "pool2d.txt"),
)
assert len(layers) > 1
for layer in layers:
    assert (
        abs(
            compute_roofline_time(layer["problem"])
            - roofline_times[get_layer_key(layer)]
        )
        < 0.1
    ), layer

title, measure = read_baseline(WORKLOADS / "h100-baseline.tsv")
peer_time = next(
    r.peer_us for r in baseline if (r.suite, r.name) == get_layer_key(layers[0])
)
timed = layers[0] | {"verified": True, "time_us": peer_time / 2}
rows = [
    make_row({"default": timed}, measure),
    make_row({"default": timed | {"verified": False}}, measure),
]
write_tsv(Path("results.tsv"), title, rows)
write_documents(Path("results.tsv"), *read_tsv(Path("results.tsv")))
assert "| default | 1 of 2 | 2.00x | 2.00x |" in Path("results.md").read_text()
assert Path("results.png").read_bytes().startswith(b"\x89PNG")
