# RUN: %python %s
"""Neither code nor workspace grows with what should not matter."""

from runner import emit, run

LAYER = "convfp16 -c 64 -k 64 -H 56 -W 56 -p 1 -q 1 -I NHWC -f NHWC -O NHWC"
TILE = "mma=mfma_32x32x8,m=1x8x8,n=64,k=1x1x32,waves=2x2"

# The larger tensor has more than 2^34 elements.
small, large = (
    emit("llvm", f"{LAYER} -F 1 -n {batch} --config {TILE}").count("\n")
    for batch in (10, 100_001)
)
assert large <= 1.1 * small, (small, large)


def compile_chain(layers):
    text = """
      !x = tensor<2x16x16x64xf16>
      !w = tensor<64x3x3x64xf16>
      func.func @chain(%x0: !x, %w: !w) -> !x {"""
    for n in range(layers):
        text += f"""
        %x{n + 1} = conv.conv2d %x{n}, %w layout(NHWC) padding(1, 1) : !x, !w -> !x"""
    text += f"\n return %x{layers} : !x }}"
    [result], _ = run(f"- --compile-only --config {TILE}", input=text.encode())
    return result


# Identical layers share one kernel, and two buffers.
result = compile_chain(500)
assert (result["launches"], len(result["kernels"])) == (500, 1)
assert result["workspace_bytes"] == 2 * (2 * 16 * 16 * 64 * 2)

# An im2col buffer would be 9 times the input.
input_bytes = 64 * 64 * 56 * 56 * 2
for target in ("gfx900", "gfx942", "sm_90"):
    results, _ = run(f"{LAYER} -n 64 --compile-only --target {target}")
    forward, data, weights = (result["workspace_bytes"] for result in results)
    assert max(forward, data) < input_bytes and weights < 4 * input_bytes, results
    [packed], _ = run(
        f"{LAYER} -n 64 -F 1 -I NCHW --config pack=a --compile-only --target {target}"
    )
    assert packed["workspace_bytes"] == input_bytes, packed
