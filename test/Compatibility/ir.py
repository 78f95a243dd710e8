# RUN: %python %s
"""IR that an earlier release stored still verifies, or compiles if it is NVIDIA's."""

from concurrent.futures import ThreadPoolExecutor
from os import cpu_count
from pathlib import Path

from runner import run


def check_fixture(path):
    _, *target, _ = path.stem.split(".")
    if target == ["sm_90"]:
        # The cache could return a module without reading the IR.
        [result], messages = run("--compile-only --no-cache", path)
        assert result["target"] == "sm_90" and result["kernels"], path
    else:
        options = "" if target else "--target gfx942"
        [result], messages = run(f"--device sim --no-timing --no-cache {options}", path)
        assert result["verified"], path
        assert [result["target"]] == (target or ["gfx942"]), path
    is_lowered = "igemm.source" in path.read_text()
    assert messages.count("was lowered again") == is_lowered, (path, messages)


paths = sorted(Path(__file__).parent.glob("Inputs/ir/*.mlir"))
assert paths
with ThreadPoolExecutor(cpu_count()) as pool:
    list(pool.map(check_fixture, paths))
