# RUN: %fresh && %python %s
"""Reduced and further results verify under each way of staging and splitting a tile."""

import sys
from pathlib import Path

from runner import WORKLOADS, emit, simulate

sys.path.append(str(WORKLOADS.parent))
from graph_builder import Window, describe_tensor
from graph_layers import Network, apply_silu


def write_graph(name, layout, reduced_axes, groups=1, element_type="f16"):
    """A ragged 3x3 layer, with statistics and an activation of its result."""
    network = Network(name)
    x = network.add_argument(describe_tensor([3, 40, 11, 13], element_type, layout))
    y = network.add_convolution(x, 40, Window.make_uniform(2, 3, 1, 1), groups)
    other = network.add_argument(y)
    axes = y.find_axes(reduced_axes)
    network.results = [
        y,
        network.reduce("mean", y, axes),
        network.reduce("variance", y, axes),
        network.reduce("max", y, axes),
        network.reduce("sum", network.map(y * other), axes),
        network.map(apply_silu(y), element_type),
    ]
    Path(f"{name}.mlir").write_text(str(network))
    return f"{name}.mlir"


def assert_verifies(path, target, config):
    [result], _ = simulate(f"{path} --target {target} --no-timing --config {config}")
    assert result["verified"] is True, result
    # The convolution, or the sum of its slices, writes all further results.
    text = emit("igemm", f"{path} --target {target} --config {config}")
    assert "result_reductions = #igemm.reductions<moments, max, sum, none>" in text


TILE = "mma=mfma_32x32x8,k=1x1x16,"
for index, (layout, axes) in enumerate(
    [("NHWC", "NHW"), ("NHWC", "C"), ("NCHW", "HW")]
):
    path = write_graph(f"dense{index}", layout, axes)
    for target, keys in [
        ("gfx942", "m=2x4x8,n=64,waves=2x2"),
        ("gfx90a", "m=1x7x13,n=32,waves=1x3,swap=1,patch=2"),
        ("gfx950", "m=1x8x8,n=64,waves=2x1,rounds=2"),
        ("gfx942", "m=2x4x8,n=64,waves=2x2,split=3"),
    ]:
        config = TILE.replace("x8", "x16") if target == "gfx950" else TILE
        assert_verifies(path, target, config + keys)
    assert "shfl.sync.bfly" in emit("asm", f"{path} --target sm_90 --config mma=wgmma")

path = write_graph("depthwise", "NHWC", "HW", groups=40, element_type="bf16")
for lanes in (1, 4, 32):
    assert_verifies(path, "gfx942", f"kernel=direct,lanes={lanes},split=1,pack=none")
