# RUN: %python %s
"""The main loop that a large convolution gets by default does little but multiply."""

import math
import re

from runner import emit, simulate

# Composable Kernel's large 3-D convolution.
LARGE = "conv3d_fwd_xdl 1 1 5"
MAX_VALU_PER_MFMA = 0.5


def get_main_loop(assembly):
    """Returns the opcodes of the only loop that multiplies."""
    loops = re.findall(r"^(\.LBB\w+):(.*?s_cbranch\w+ \1)$", assembly, re.M | re.S)
    [body] = [body for _, body in loops if "v_mfma" in body]
    return re.findall(r"^\t(\w+)", body, re.M)


def count_mfma_work(opcodes):
    """In units of one 32x32x8 instruction."""
    shapes = re.findall(r"v_mfma_\w+?_(\d+)x(\d+)x(\d+)", " ".join(opcodes))
    return sum(math.prod(map(int, shape)) for shape in shapes) / (32 * 32 * 8)


for target in ("gfx908", "gfx942"):
    assembly = emit("asm", f"{LARGE} --target {target}")
    assert re.search(r"\.private_segment_fixed_size: 0\n", assembly), target
    loop = get_main_loop(assembly)
    # A division, even by a constant, leaves a reciprocal or a high product.
    banned = [op for op in loop if re.search("rcp|mul_hi|div|lane", op)]
    assert not banned, (target, banned)
    assert {op for op in loop if "load" in op} == {"buffer_load_dwordx4"}
    assert sum("branch" in op for op in loop) == 1
    others = [op for op in loop if re.match("v_(?!mfma)", op)]
    assert len(others) <= MAX_VALU_PER_MFMA * count_mfma_work(loop), (target, others)


# Loads stay in flight across barriers, so no wait for them comes just before one.
assembly = emit("asm", f"{LARGE} --target gfx908")
assert not re.search(r"vmcnt\(0\).*\n\ts_barrier", assembly)


def count_conflicts(line, config):
    [result], _ = simulate(f"{line} --verify 0 --statistics --config {config}")
    return result["statistics"][0]["lds_conflict_cycles"]


# The epilogue may have bank conflicts, but more steps add none.
[result], _ = simulate(f"{LARGE} --target gfx942 --verify 0 --statistics")
deeper = f"{LARGE} 4 256 384 3 3 3 71 71 71 2 2 2 1 1 1 1 1 1 1 1 1 --target gfx942"
conflicts = result["statistics"][0]["lds_conflict_cycles"]
assert count_conflicts(deeper, result["config"]) == conflicts

# Nor do the steps of a halo tile, whose rows of 14 lie apart by their halo.
HALO_TILE = "convfp16 -n 4 -H 14 -W 14 -k 64 -p 1 -q 1 -I NHWC -f NHWC -O NHWC -F 1"
for mma in ("mfma_32x32x8", "mfma_16x16x16"):
    config = f"mma={mma},m=1x14x14,n=64,k=1x1x32,waves=2x2,swap=1,patch=2,stages=1"
    short, long = (
        count_conflicts(f"{HALO_TILE} -c {channels} --target gfx942", config)
        for channels in (256, 512)
    )
    assert short == long, (mma, short, long)

# With registers to spare, the wait for one step's loads leaves the next in flight.
GEMM = "-n 1 -c 288 -H 19 -W 22 -k 152 -y 1 -x 1 -I NHWC -f NHWC -O NHWC -F 1"
TILE = "mma=mfma_16x16x16,m=64,n=64,k=32,waves=2x2,swap=1"
assembly = emit("asm", f"convfp16 {GEMM} --target gfx942 --config {TILE}")
loop = re.search(r"^(\.LBB\w+):.*?s_cbranch\w+ \1$", assembly, re.M | re.S)[0]
assert min(map(int, re.findall(r"vmcnt\((\d+)\)", loop))) >= 2, loop

# Split-K slices of 5, 5, 5 and 3 steps. Their loop ends in two branches, which LLVM
# miscounts as wait states.
TILE = "mma=mfma_16x16x4,m=2x8,n=192,k=16,waves=4x1,swap=1,stages=1,split=4"
STRIDED = GEMM.replace("-H 19", "-H 38 -u 2")
[result], _ = simulate(f"conv {STRIDED} --target gfx908 --config {TILE}")
assert result["verified"], result
