# RUN: %fresh && %python %s
"""Every RDNA target verifies each operand type with the expected instruction."""

import subprocess
from pathlib import Path

from runner import LINE, run, simulate

# For f16, bf16, i8 and f32.
COMMANDS = ("convfp16", "convbfp16", "convint8", "conv")
DOT, WMMA = ("dot", "fma", "dot", "fma"), ("wmma", "wmma", "wmma", "fma")
NUMBERS = (*range(1030, 1033), *range(1100, 1104), *range(1150, 1154), 1200, 1201)

lines = "\n".join(LINE.replace("convfp16", command) for command in COMMANDS)
for number in NUMBERS:
    words = f"--problems - --target gfx{number} --config kernel=matrix --no-timing"
    results, _ = simulate(words, input=lines.encode())
    for result, mma in zip(results, DOT if number < 1100 else WMMA, strict=True):
        assert result["verified"] and f"mma={mma}," in result["config"], result

# A thread's eight adjacent sums take two vectors of a swizzled buffer.
config = "mma=wmma,m=1x4x8,n=32,k=1x1x32,waves=2x2,swap=1"
[result], _ = simulate(f"{LINE} --target gfx1201 --epilogue f32 --config {config}")
assert result["verified"], result

# LLVM 22 forms VOPD pairs that may read a stale register on gfx11. Linking the first
# module must not enable them again for the next.
run(
    "--problems - --target gfx1100 --compile-only --no-cache --jobs 1 --save-modules .",
    input=lines.encode(),
)
for path in list(Path().iterdir()):
    code = path.read_bytes()
    Path("code").write_bytes(code[code.index(b"\x7fELF") :])
    assembly = subprocess.check_output(["llvm-objdump", "-d", "code"], text=True)
    assert "s_endpgm" in assembly and "v_dual" not in assembly, path
