"""A GEMM and an implicit-GEMM convolution, compiled by Triton with no GPU."""

import triton
import triton.language as tl
from simulate import get_major_version, get_wave_size, simulate
from triton.backends.amd.compiler import HIPBackend
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource


@triton.jit
def gemm(a, b, c, SHAPE: tl.constexpr, TILE: tl.constexpr):
    M: tl.constexpr = SHAPE[0]
    N: tl.constexpr = SHAPE[1]
    K: tl.constexpr = SHAPE[2]
    m = tl.program_id(0) * TILE[0] + tl.arange(0, TILE[0])[:, None]
    n = tl.program_id(1) * TILE[1] + tl.arange(0, TILE[1])[None, :]
    total = tl.zeros((TILE[0], TILE[1]), c.dtype.element_ty)
    for first in range(0, K, TILE[2]):
        k = first + tl.arange(0, TILE[2])
        left = tl.load(a + m * K + k[None, :], (m < M) & (k[None, :] < K), 0)
        right = tl.load(b + k[:, None] * N + n, (n < N) & (k[:, None] < K), 0)
        total = tl.dot(left, right, total, "ieee", out_dtype=c.dtype.element_ty)
    tl.store(c + m * N + n, total, (m < M) & (n < N))


@triton.jit
def conv3d(x, w, y, SHAPE: tl.constexpr, TILE: tl.constexpr):
    """Channels last, with a cubic image, a 3x3x3 filter and padding of 1."""
    SIDE: tl.constexpr = SHAPE[1]
    C: tl.constexpr = SHAPE[2]
    K: tl.constexpr = SHAPE[3]
    STRIDE: tl.constexpr = SHAPE[4]
    OUT: tl.constexpr = (SIDE - 1) // STRIDE + 1
    STEPS: tl.constexpr = C // TILE[2]
    pixel = tl.program_id(0) * TILE[0] + tl.arange(0, TILE[0])[:, None]
    k = tl.program_id(1) * TILE[1] + tl.arange(0, TILE[1])[None, :]
    image = pixel // (OUT * OUT * OUT)
    total = tl.zeros((TILE[0], TILE[1]), tl.float32)
    for step in range(27 * STEPS):
        tap = step // STEPS
        c = step % STEPS * TILE[2] + tl.arange(0, TILE[2])
        d = pixel // (OUT * OUT) % OUT * STRIDE + tap // 9 - 1
        h = pixel // OUT % OUT * STRIDE + tap // 3 % 3 - 1
        v = pixel % OUT * STRIDE + tap % 3 - 1
        inside = (d >= 0) & (d < SIDE) & (h >= 0) & (h < SIDE) & (v >= 0) & (v < SIDE)
        source = (((image * SIDE + d) * SIDE + h) * SIDE + v) * C + c[None, :]
        inputs = tl.load(x + source, inside & (image < SHAPE[0]), 0)
        weights = tl.load(w + (k * 27 + tap) * C + c[:, None], k < K, 0)
        total = tl.dot(inputs, weights, total)
    tl.store(y + pixel * K + k, total, (image < SHAPE[0]) & (k < K))


def get_code(target, compiled):
    """Triton 3.9 forms VOPD pairs that have gfx11's parity hazard.

    On gfx11, each pair therefore gets a wait for earlier vector instructions.
    """
    if get_major_version(target) != 11:
        return compiled.asm["hsaco"]
    source = compiled.asm["amdgcn"].replace(
        "\tv_dual_", "\ts_waitcnt_depctr 0x0fff\n\tv_dual_"
    )
    return HIPBackend.make_hsaco(source, {}, compiled.metadata)


def run(
    target, kernel, types, buffers, shape, tile, extents, simulation=None, **options
):
    """Compiles a kernel and runs it on the tiles that cover `extents`."""
    signature = dict(
        zip(kernel.arg_names, [*types, "constexpr", "constexpr"], strict=True)
    )
    aligned = [["tt.divisibility", 16], ["tt.pointer_range", 32]]
    source = ASTSource(
        kernel,
        signature,
        {"SHAPE": shape, "TILE": tile},
        {(i,): aligned for i in range(3)},
    )
    compiled = triton.compile(
        source, GPUTarget("hip", target, get_wave_size(target)), options
    )
    return simulate(
        target,
        get_code(target, compiled),
        compiled.name,
        # Triton adds two pointers to scratch space that these do not use.
        [*buffers, "i64:0", "i64:0"],
        grid=[triton.cdiv(*pair) for pair in zip(extents, tile, strict=False)],
        block=compiled.metadata.num_warps * get_wave_size(target),
        lds=compiled.metadata.shared,
        **simulation or {},
    )
