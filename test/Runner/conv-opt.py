# RUN: %fresh && %python %s %S/Inputs/conv2d.mlir
"""conv-opt's command line, and the files that it and conv-runner read."""

import subprocess
import sys
from pathlib import Path

from runner import emit

SOURCE = "// café\n" + Path(sys.argv[1]).read_text()


def run_opt(*arguments, status=0):
    """Returns standard output, or standard error after a failure."""
    process = subprocess.run(["conv-opt", *arguments], capture_output=True, text=True)
    assert process.returncode == status, process
    return process.stderr if status else process.stdout


version = subprocess.check_output(["conv-runner", "--version"], text=True).split()[1]
assert run_opt("--version").startswith(f"conv-opt {version} (LLVM ")
help_text = run_opt("--help")
assert "--conv-compile" in help_text and "--tile-pipeline" in help_text
assert "--amdgpu" not in help_text and help_text.count("\n") < 100
assert "igemm" in run_opt("--show-dialects")

path = Path("source.mlir")
path.write_text(SOURCE)
expected = run_opt(path)
run_opt(path, "--emit-bytecode", "-o", "source.mlirbc")
for content in (
    SOURCE.encode("utf-8-sig"),
    SOURCE.replace("\n", "\r\n").encode("utf-16"),
    ("\ufeff" + SOURCE).encode("utf-16-be"),
    SOURCE.replace("\n", "\r").encode(),
    Path("source.mlirbc").read_bytes(),
):
    path.write_bytes(content)
    assert run_opt(path) == expected
    assert emit("conv", "--target gfx942", path).strip() == expected.strip()

# The output replaces the input only if the passes succeed.
path.write_text(SOURCE)
assert "target= is missing" in run_opt(path, "--conv-compile", status=1)
assert "gfx1" in run_opt(path, "--conv-compile=target=gfx1", "-o", path, status=1)
assert path.read_text() == SOURCE
run_opt(path, "--conv-compile=target=gfx942:xnack-", "-o", path)
assert "gpu.binary" in path.read_text()

path.write_text("module {" * 100_000)
assert "limit of 256" in run_opt(path, status=2)
