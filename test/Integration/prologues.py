# RUN: %fresh && %python %s
"""A matrix kernel applies prologues as it stages its inputs, and then pads."""

import shutil
import subprocess
import sys
from pathlib import Path

from runner import WORKLOADS, emit, simulate

sys.path.append(str(WORKLOADS.parent))
from graph_builder import Window, describe_tensor
from graph_layers import Network

WINDOW = Window.make_uniform(rank=2, taps=3, stride=1, padding=1)


def add_mapped_argument(network, like):
    """A map that is not 0 at 0, of a second source and of each kind of broadcast."""

    def add_operand(sizes, element_type):
        return network.add_argument(describe_tensor(sizes, element_type, like.layout))

    batch, channels, height, width = like.sizes
    x, other = network.add_argument(like), network.add_argument(like)
    scale = add_operand([batch, channels, 1, 1], "f32")
    shift = add_operand([1, channels, 1, 1], like.element_type)
    pixel = add_operand([batch, 1, height, width], like.element_type)
    return network.map(x * scale + shift + other * pixel + 1, like.element_type)


def write_graph(layout, direction="", element_type="f16", window=WINDOW, size=(11, 13)):
    name = f"{layout}{direction}_{element_type}_{window.taps[0]}_{window.strides[0]}"
    network = Network(name)
    x = describe_tensor([3, 40, *size], element_type, layout)
    w = describe_tensor([24, 40, *window.taps], element_type, layout)
    y = describe_tensor([3, 24, *window.get_output_sizes(size)], element_type, layout)
    if direction != "_backward_data":
        x = add_mapped_argument(network, x)
    if direction != "_backward_weights":
        w = network.add_argument(w)
    if direction:
        y = add_mapped_argument(network, y)
    network.results = [network.convolve(x, w, y, window, direction)]
    Path(f"{name}.mlir").write_text(str(network))
    return f"{name}.mlir"


def assert_verifies(path, target, config):
    options = f"{path} --target {target} --config {config},detach=none"
    assert "tile.prologue" in emit("tile", options), options
    [result], _ = simulate(f"{options} --no-timing")
    assert result["verified"] is True, result


def assert_assembles(path, target, config, instruction):
    config += ",detach=none,split=1"
    ptx = emit("binary", f"{path} --target {target} --config {config}")
    assert instruction in ptx and ".entry direct" not in ptx, config
    if shutil.which("ptxas"):
        Path("kernel.ptx").write_text(ptx)
        architecture = "sm_90a" if target == "sm_90" else target
        command = ["ptxas", f"--gpu-name={architecture}", "--warn-on-spills", "-Werror"]
        subprocess.run([*command, "kernel.ptx", "-o", "kernel.cubin"], check=True)


last, first = write_graph("NHWC"), write_graph("NCHW")
gradient = write_graph("NHWC", "_backward_weights", size=(8, 16))
strided = Window.make_uniform(rank=2, taps=3, stride=2, padding=1)
pointwise = Window.make_uniform(rank=2, taps=1, stride=1, padding=0)
TILE = "mma=mfma_32x32x8,n=32,waves=2x1"
for case in [
    (last, "gfx942", f"{TILE},m=2x4x8,k=1x1x32"),
    (last, "gfx90a", f"{TILE},m=1x7x13,k=1x1x16,patch=2"),
    (last, "gfx942", f"{TILE},m=1x8x8,k=1x1x16,patch=2,stages=1,split=2"),
    (first, "gfx942", f"{TILE},m=1x4x16,k=1x1x16,patch=2"),
    (gradient, "gfx90a", f"{TILE},m=1x1x64,k=1x4x8"),
    (write_graph("NHWC", "_backward_data", "bf16", strided), "gfx950", "merge=0"),
    (write_graph("NCHW", "", "f32", pointwise, (8, 8)), "gfx942", "kernel=matrix"),
]:
    assert_verifies(*case)

for case in [
    (last, "sm_80", "mma=mma_sync", "mma.sync"),
    (last, "sm_90", "mma=wgmma,patch=2", "cp.async.bulk.tensor"),
    (gradient, "sm_90", "mma=wgmma,m=3x3x64,n=24,k=1x4x8,waves=3x1,patch=2", "wgmma"),
]:
    assert_assembles(*case)
